package dev.arbitro.spi;

import java.util.Map;

/** One play of a scenario. It runs thousands of times, so it must keep nothing from one play to the next. */
@FunctionalInterface
public interface Game {
    /**
     * Calls {@link Stage#settle} once it has seen enough to judge, or else is judged when it returns. An exception is the
     * submission's fault. One that looks like a slip in the game, as an index out of bounds does, asks for a review.
     */
    void play(Stage stage) throws Exception;

    /** Whether it has so many threads or turns that a fault which only it shows is a {@link Need#LARGE_GAME lesser one}. */
    default boolean isLarge() {
        return false;
    }

    /**
     * Its value in each dimension of its {@link Scenario#resizable resizable} scenario, or nothing. If only large games fail,
     * the grader starts from this size to find the smallest that does.
     */
    default Map<String, Integer> size() {
        return Map.of();
    }
}
