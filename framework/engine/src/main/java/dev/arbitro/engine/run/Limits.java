package dev.arbitro.engine.run;

import java.util.Optional;

/**
 * What one run may use. Nothing here is measured in seconds, so a limit is hit at the same step on every machine.
 *
 * @param steps operations that other threads can see, for each share of the threads
 * @param work method calls and loop iterations, for each share of the threads
 * @param threads threads alive at once
 * @param cutsShort whether a run that passes the limit on steps or work just ends, and else it fails
 * @param allowsEndless whether a program may be meant to run for ever, so that a run that keeps working is cut
 * @param mostShares into how many shares the threads can fall
 */
public record Limits(long steps, long work, int threads, boolean cutsShort, boolean allowsEndless, int mostShares) {
    /** Vector clocks, and with them race detection, are off in a run that starts more threads than this. */
    public static final int CLOCKED_THREADS = 128;

    private static final int THREADS_IN_A_SHARE = 16;
    private static final int MOST_SHARES = 4;

    /** Enough for a long loop to yield a few times, so that a trace shows its line. */
    private static final long WORK_TO_SHOW = 50_000;

    private static final long STEPS_TO_SHOW = 400;

    /** A run that would not become this many times shorter is better shrunk. */
    private static final int WORTHWHILE_FACTOR = 8;

    public Limits(long steps, long work, int threads) {
        this(steps, work, threads, false, false, MOST_SHARES);
    }

    /** For a program that may be meant to run for ever. */
    public Limits allowingEndless() {
        return new Limits(steps, work, threads, cutsShort, true, mostShares);
    }

    /** For a program that is known to go on for longer. */
    public Limits cuttingAfter(long newSteps, long newWork) {
        return new Limits(newSteps, newWork, threads, true, allowsEndless, mostShares);
    }

    /**
     * Takes a run that has passed one of these. If most of it was a computation with no steps, or steps with no event of its
     * game, returns limits that leave that part out.
     */
    public Optional<Limits> abridgedTo(Usage usage) {
        if (cutsShort || allowsEndless) {
            return Optional.empty();
        }
        long enoughWork = usage.workAtLastAction() + WORK_TO_SHOW;
        if (usage.exceeds(Long.MAX_VALUE, work) && WORTHWHILE_FACTOR * enoughWork < usage.work()) {
            return Optional.of(exactly(usage.steps(), enoughWork));
        }
        long enoughSteps = usage.stepsAtLastEvent() + STEPS_TO_SHOW;
        return usage.exceeds(steps, Long.MAX_VALUE)
                        && usage.stepsAtLastEvent() > 0
                        && WORTHWHILE_FACTOR * enoughSteps < usage.steps()
                ? Optional.of(exactly(enoughSteps, usage.work()))
                : Optional.empty();
    }

    private Limits exactly(long allSteps, long allWork) {
        return new Limits(allSteps, allWork, threads, false, false, 1);
    }

    /**
     * The limits for a run with so many threads alive at once. Waking all waiters for each thread's turn is right, but
     * takes steps in proportion to their square.
     */
    public Limits forThreads(int alive) {
        int shares = Math.max(1, Math.min(mostShares, alive / THREADS_IN_A_SHARE));
        return shares == 1
                ? this
                : new Limits(shares * steps, shares * work, threads, cutsShort, allowsEndless, mostShares);
    }
}
