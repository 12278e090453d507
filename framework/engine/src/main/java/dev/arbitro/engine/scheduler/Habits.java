package dev.arbitro.engine.scheduler;

/** Running totals about one thread. Comparing them at two passes of a loop tells whether it got anywhere. */
public final class Habits {
    private static final int MOST_RACY_STEPS = 10_000;

    final ClockWatcher clockWatcher = new ClockWatcher();
    long netChange;
    long changes;
    long waits;
    long timeouts;
    long neededTimeouts;
    long clockReads;
    long wokenAtMove;
    long hopelessDuring;
    private long draws;
    private long racyAccesses;
    private long stepsAtHostCall;
    private boolean lastTimeoutWasSleep;
    private boolean inPollingLoop;
    private long netChangeAtLoop;

    /** The sum of its changes to the world: zero for a lock and its unlock. */
    public long netChange() {
        return netChange;
    }

    /** How often it blocked, or asked to. */
    public long waits() {
        return waits;
    }

    public long timeouts() {
        return timeouts;
    }

    /** Timeouts without which the run could not have gone on. */
    public long neededTimeouts() {
        return neededTimeouts;
    }

    public long clockReads() {
        return clockReads;
    }

    public long draws() {
        return draws;
    }

    /** A long computation on a racy field would pass the limit on steps, and its first accesses show the race well. */
    public boolean mayStepAtRace(Execution run) {
        boolean may = ++racyAccesses <= MOST_RACY_STEPS;
        if (!may) {
            run.doubt("it makes too many accesses that race");
        }
        return may;
    }

    /** Counts a random number, and returns how many it has drawn. */
    public long draw() {
        return ++draws;
    }

    public void callsHost(long steps) {
        stepsAtHostCall = steps;
    }

    /** A call that took no step may have moved on in secret, as a generator of random numbers does. */
    public void returnsFromHost(long steps) {
        draws += steps == stepsAtHostCall ? 1 : 0;
    }

    public boolean lastTimeoutWasSleep() {
        return lastTimeoutWasSleep;
    }

    /** Is told at the head of each loop whether that loop is known to do nothing but sleep and look. */
    public void atLoop(boolean polls) {
        inPollingLoop = polls;
        netChangeAtLoop = netChange;
    }

    /** Its next timeout will change nothing, for as long as {@link VirtualTime#calm} keeps this value. */
    public void pollsInVain(long calm) {
        hopelessDuring = calm;
    }

    void timedOut(boolean sleep) {
        timeouts++;
        hopelessDuring = 0;
        lastTimeoutWasSleep = sleep;
    }

    boolean isPolling() {
        return inPollingLoop && netChange == netChangeAtLoop;
    }
}
