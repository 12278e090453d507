package dev.arbitro.engine.scheduler;

import java.util.Arrays;

/** For each thread, the latest moment of it that happens before the holder of this clock. */
public final class VectorClock {
    private static final int[] NONE = {};

    private int[] times = NONE;

    public int timeOf(int thread) {
        return thread < times.length ? times[thread] : 0;
    }

    void tick(int thread) {
        grow(thread + 1);
        times[thread]++;
    }

    void join(VectorClock other) {
        int[] theirs = other.times;
        grow(theirs.length);
        for (int thread = 0; thread < theirs.length; thread++) {
            times[thread] = Math.max(times[thread], theirs[thread]);
        }
    }

    private void grow(int threads) {
        if (times.length < threads) {
            times = Arrays.copyOf(times, (threads + 7) & ~7);
        }
    }
}
