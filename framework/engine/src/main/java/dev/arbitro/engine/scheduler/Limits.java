package dev.arbitro.engine.scheduler;

/**
 * What one run may use. Nothing here is measured in seconds, so a limit is hit at the same step on every machine.
 *
 * @param steps operations that other threads can see
 * @param work method calls and loop iterations
 * @param threads threads alive at once
 */
public record Limits(long steps, long work, int threads) {
    /** Nested calls: about what a JVM allows with its default stack. */
    public static final int DEPTH = 10_000;

    /** Vector clocks, and with them race detection, are off in a run that starts more threads than this. */
    public static final int CLOCKED_THREADS = 128;

    /** After this many steps in which time stood still, the next timer fires although some threads are busy. */
    static final int STEPS_BEFORE_TIME_MOVES = 20_000;
}
