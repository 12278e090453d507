package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;

/**
 * A way of picking threads. Each finds another family of bugs, so samples take turns among them. It is a class because
 * every step calls it, and a call through an interface with this many implementations is slower.
 */
abstract class Policy {
    /** Picks among at least two ready threads. */
    abstract Actor pick(Execution run);

    /** The thread takes the next step, whether it was picked or had no rival. */
    void runs(Actor actor) {}
}
