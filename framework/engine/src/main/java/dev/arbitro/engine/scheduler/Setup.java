package dev.arbitro.engine.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * All that decides a run, besides the program and the strategy.
 *
 * @param seed of the program's own random numbers
 * @param stopAt the key of a problem at which the run ends, even if it could go on
 */
public record Setup(
        Limits limits,
        Knowledge knowledge,
        long seed,
        Selection selection,
        @Nullable String stopAt,
        @Nullable Observer observer) {

    public Setup(Limits limits, Knowledge knowledge, long seed) {
        this(limits, knowledge, seed, Selection.ALL, null, null);
    }
}
