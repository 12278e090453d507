package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.ReadySet;
import java.util.Arrays;

/** Runs the ready thread with the highest random priority. Subclasses say when priorities change. */
abstract class Priorities extends Policy {
    final Dice dice;
    private double[] priorities = {};

    Priorities(Dice dice) {
        this.dice = dice;
    }

    @Override
    Actor pick(Execution run) {
        ReadySet ready = run.ready();
        Actor best = ready.get(0);
        double highest = rank(best);
        for (int i = 1; i < ready.size(); i++) {
            double rank = rank(ready.get(i));
            if (rank > highest) {
                best = ready.get(i);
                highest = rank;
            }
        }
        return best;
    }

    /** A spinner would look again after every change, so it lets the others go first. */
    double rank(Actor actor) {
        return actor.next().role() == Role.SPIN ? priorityOf(actor) / 16 : priorityOf(actor);
    }

    final void setPriority(Actor actor, double priority) {
        priorityOf(actor);
        priorities[actor.id()] = priority;
    }

    private double priorityOf(Actor actor) {
        int known = priorities.length;
        if (actor.id() >= known) {
            priorities = Arrays.copyOf(priorities, 2 * actor.id() + 4);
            for (int id = known; id < priorities.length; id++) {
                priorities[id] = dice.fraction();
            }
        }
        return priorities[actor.id()];
    }
}
