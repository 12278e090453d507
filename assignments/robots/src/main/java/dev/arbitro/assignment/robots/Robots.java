package dev.arbitro.assignment.robots;

import org.pf4j.Extension;

/** The exercise as first set: a crashed robot keeps taking its turns. */
@Extension
public final class Robots extends RobotsCourse {
    public Robots() {
        super(Variant.CRASHED_ROBOTS_STAY);
    }

    @Override
    public String id() {
        return "robots";
    }

    @Override
    public String title() {
        return "Synchronise a player and the robots that chase it, turn by turn";
    }
}
