package dev.arbitro.engine.scheduler;

import java.util.Arrays;

/**
 * A fingerprint of one thread's stack. A thread is deterministic, so its stack follows from what it has seen. What a
 * method saw is forgotten when it returns, because it lives on only in its result and in the heap: that is what lets
 * different schedules arrive at the same fingerprint.
 */
public final class View {
    private long seen;
    private long[] callers = new long[8];
    private int depth;
    private long identities;
    private long accessesSinceStep;

    View(long seed) {
        seen = seed;
    }

    public void see(long value) {
        seen = Hash.of(seen, value);
    }

    /** Keeps two states apart if only one of them has an access that the next step could race with. */
    public void accessed(long location) {
        accessesSinceStep += location;
    }

    /** Enters a method, and returns its depth. */
    public int enter() {
        if (depth == callers.length) {
            if (depth == Limits.DEPTH) {
                throw new StackOverflowError();
            }
            callers = Arrays.copyOf(callers, Math.min(2 * depth, Limits.DEPTH));
        }
        callers[depth] = seen;
        seen++;
        return depth++;
    }

    public void leave(int frame, long result) {
        depth = frame;
        seen = Hash.of(callers[frame], result, -1);
    }

    /** An exception has unwound the stack down to this frame. */
    public void unwindTo(int frame) {
        depth = frame + 1;
        see(frame);
    }

    long seen() {
        return seen;
    }

    /** Counts the objects that this thread was the first to use. */
    long nextIdentity() {
        return ++identities;
    }

    void stepped(long state) {
        see(state);
        accessesSinceStep = 0;
    }

    long fingerprint() {
        return Hash.of(seen, identities, accessesSinceStep);
    }
}
