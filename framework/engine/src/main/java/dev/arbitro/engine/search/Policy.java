package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;

/** A randomised way of picking threads. Each finds another family of bugs, so samples take turns among them. */
interface Policy {
    /** Picks among at least two ready threads. */
    Actor pick(Execution run);

    /** The thread takes the next step, whether it was picked or had no rival. */
    default void runs(Actor actor) {}
}
