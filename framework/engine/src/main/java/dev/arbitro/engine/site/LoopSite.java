package dev.arbitro.engine.site;

import dev.arbitro.engine.problem.Place;

/**
 * The head of a loop, and what can end it.
 *
 * @param computes whether its passes work something out, where those of a spin at most count or print
 */
public record LoopSite(Place place, Exit exit, boolean computes) {
    /** What tells a loop that is meant to go on from one that fails to end. */
    public enum Exit {
        /** Only an exception or an interrupt. */
        NONE,
        /** Its condition, such as a flag that another thread may set. */
        CONDITION,
        /** The loop itself: it breaks, returns or sets its own flag once it has what it wants. */
        SUCCESS,
        /** The same, where each pass is a recursive call and so takes more of the stack. */
        RETURN
    }
}
