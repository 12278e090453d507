package dev.arbitro.engine.run;

/** What one run has used, counted so that it is the same on every machine. */
public final class Usage {
    private static final long COST_OF_FILLING_THE_HEAP = 1_000_000;

    private long steps;
    private long work;
    private long stepsAtCheckpoint;
    private long workAtCheckpoint;
    private long workAtLastAction;
    private long stepsAtLastEvent;
    private long handOffs;
    private long stalls;
    private long waitersChecked;
    private boolean outOfMemory;

    public long steps() {
        return steps;
    }

    /** Grows with every call and every pass of a loop. */
    public long work() {
        return work;
    }

    /** The work up to the last step that did more than resume a long loop. */
    public long workAtLastAction() {
        return workAtLastAction;
    }

    public void noteAction() {
        workAtLastAction = work;
    }

    /** The steps up to the last that showed a game's referee something, or zero. */
    public long stepsAtLastEvent() {
        return stepsAtLastEvent;
    }

    public void noteEvent() {
        stepsAtLastEvent = steps;
    }

    /** Where the heap ran out differs from JVM to JVM, so the steps of such a run are no part of a result. */
    public boolean isOutOfMemory() {
        return outOfMemory;
    }

    /** The size of the run, in steps, as budgets count it. */
    public long cost() {
        return steps + work / 64 + 8 + (outOfMemory ? COST_OF_FILLING_THE_HEAP : 0);
    }

    /** As {@link #cost}, with what makes a run of very many threads slow: hand-offs, and crowds at one lock. */
    public long costWithContention() {
        return cost() + 4 * handOffs + waitersChecked / 32;
    }

    /** Returns the steps that count towards the limit. */
    public long countStep() {
        return ++steps - stepsAtCheckpoint;
    }

    /** Returns the work that counts towards the limit. */
    public long countWork() {
        return ++work - workAtCheckpoint;
    }

    /** Counts as the limits do. */
    public boolean exceeds(long mostSteps, long mostWork) {
        return steps - stepsAtCheckpoint > mostSteps || work - workAtCheckpoint > mostWork;
    }

    public void addWork(long calls) {
        work += calls;
    }

    /** How often no thread could go on. */
    public long stalls() {
        return stalls;
    }

    public void countStall() {
        stalls++;
    }

    public void countHandOff() {
        handOffs++;
    }

    public void countWaitersChecked(int threads) {
        waitersChecked += threads;
    }

    public void ranOutOfMemory() {
        outOfMemory = true;
    }

    /** Lets the limits count from here, for a run that is known to be getting somewhere. */
    public void checkpoint() {
        stepsAtCheckpoint = steps;
        workAtCheckpoint = work;
    }
}
