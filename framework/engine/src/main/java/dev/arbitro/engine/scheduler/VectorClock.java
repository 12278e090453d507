package dev.arbitro.engine.scheduler;

/** For each thread, the latest moment of it that happens before the holder of this clock. */
public final class VectorClock {
    private static final int[] NONE = {};

    private int[] times = NONE;
    /** The times of all later threads are zero. */
    private int known;

    public int timeOf(int thread) {
        return thread < times.length ? times[thread] : 0;
    }

    void tick(int thread) {
        grow(thread + 1);
        times[thread]++;
    }

    void join(VectorClock other) {
        int[] theirs = other.times;
        int threads = other.known;
        grow(threads);
        int[] mine = times;
        for (int thread = 0; thread < threads; thread++) {
            int time = theirs[thread];
            int own = mine[thread];
            mine[thread] = time > own ? time : own;
        }
    }

    /** Joins both ways in one pass, as most steps do. */
    void merge(VectorClock other) {
        grow(other.known);
        other.grow(known);
        int[] mine = times;
        int[] theirs = other.times;
        for (int thread = 0; thread < known; thread++) {
            int own = mine[thread];
            int time = theirs[thread];
            int later = time > own ? time : own;
            mine[thread] = later;
            theirs[thread] = later;
        }
    }

    private void grow(int threads) {
        if (known < threads) {
            makeRoom(threads);
        }
    }

    private void makeRoom(int threads) {
        if (times.length < threads) {
            int[] larger = new int[(threads + 7) & ~7];
            for (int thread = 0; thread < known; thread++) {
                larger[thread] = times[thread];
            }
            times = larger;
        }
        known = threads;
    }
}
