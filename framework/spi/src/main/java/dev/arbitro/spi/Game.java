package dev.arbitro.spi;

/** One play of a scenario. It runs thousands of times, so it must keep nothing from one play to the next. */
@FunctionalInterface
public interface Game {
    /** Must call {@link Stage#settle} once it has seen enough to judge. An exception is the submission's fault. */
    void play(Stage stage) throws Exception;
}
