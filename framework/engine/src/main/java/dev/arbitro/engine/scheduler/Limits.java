package dev.arbitro.engine.scheduler;

/**
 * What one run may use. Nothing here is measured in seconds, so a limit is hit at the same step on every machine.
 *
 * @param steps operations that other threads can see, for each {@link #THREADS_IN_A_SHARE} threads
 * @param work method calls and loop iterations, for as many
 * @param threads threads alive at once
 * @param keepsTime whether time is part of the program's job: the clock then moves only when every thread waits or
 *     spins, and waiting for a timeout is not polling
 */
public record Limits(long steps, long work, int threads, boolean keepsTime) {
    /** Waking all waiters for each thread's turn is right, but takes steps in proportion to their square. */
    public static final int THREADS_IN_A_SHARE = 16;

    /** Nested calls: about what a JVM allows with its default stack. */
    public static final int DEPTH = 10_000;

    /** Vector clocks, and with them race detection, are off in a run that starts more threads than this. */
    public static final int CLOCKED_THREADS = 128;

    /** After this many steps in which time stood still, the next timer fires although some threads are busy. */
    static final int STEPS_BEFORE_TIME_MOVES = 20_000;
}
