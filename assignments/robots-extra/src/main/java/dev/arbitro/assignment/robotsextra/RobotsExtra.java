package dev.arbitro.assignment.robotsextra;

import dev.arbitro.assignment.robots.RobotsCourse;
import dev.arbitro.assignment.robots.Variant;
import org.pf4j.Extension;

/** The variant for those who finish early: a crashed robot's thread ends. */
@Extension
public final class RobotsExtra extends RobotsCourse {
    public RobotsExtra() {
        super(Variant.CRASHED_ROBOTS_LEAVE);
    }

    @Override
    public String id() {
        return "robots-extra";
    }

    @Override
    public String title() {
        return "As robots, but the thread of a robot that crashes ends";
    }
}
