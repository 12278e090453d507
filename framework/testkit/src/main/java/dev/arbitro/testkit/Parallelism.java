package dev.arbitro.testkit;

import java.util.Locale;

/**
 * The size of a computation, in calls and loop passes. It is the same on every machine. What the JDK does by itself, as in
 * {@code System.arraycopy}, is not counted.
 *
 * @param work all that its threads do together
 * @param span the longest chain in it that must be done in order: its time on as many processors as it could use
 */
public record Parallelism(long work, long span) {
    /** How many processors it can keep busy, on average. It is 1 for a sequential loop. */
    public double ratio() {
        return span == 0 ? 1 : (double) work / span;
    }

    public void assertAtLeast(double least) {
        if (ratio() < least) {
            throw new AssertionError(String.format(
                    Locale.ROOT,
                    "The computation is not parallel enough. Of its %,d calls and loop passes, %,d must come one after the other. That keeps %.1f processors busy, and %.1f are asked for.",
                    work,
                    span,
                    ratio(),
                    least));
        }
    }
}
