package dev.arbitro.engine.scheduler;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/** The clock of a run, and the timed waits on it. No real time passes for a wait. */
public final class VirtualTime {
    private static final int READS_BEFORE_CREEPING = 1_000;
    private static final long LONGEST_CREEP = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long END_OF_TIME = Long.MAX_VALUE / 2;

    private final NavigableSet<Actor> timed = new TreeSet<>(
            Comparator.<Actor>comparingLong(actor -> actor.next.deadline).thenComparingInt(Actor::id));
    private final Execution run;
    private long now;
    private long readsSinceMove;
    private long worldAtLastMove;
    private long moves = 1;
    private long calm = 1;
    private boolean disturbed;
    private int delays;

    VirtualTime(Execution run) {
        this.run = run;
    }

    /** Nanoseconds since the run began, for a model's own use. */
    public long now() {
        run.me().view().see(now);
        return now;
    }

    /** The time as the program reads it. It creeps on if it is read again and again, so that a spin on it ends. */
    public long read() {
        run.me().habits().clockReads++;
        if (run.setup().limits().keepsTime()) {
            run.me().habits().clockWatcher.reads(run);
            return now();
        }
        long excess = ++readsSinceMove - READS_BEFORE_CREEPING;
        if (excess > 0) {
            now += Math.min(10 * excess * excess, LONGEST_CREEP);
            run.doubt("it spins on the clock");
        }
        return now();
    }

    boolean hasTimers() {
        return !timed.isEmpty();
    }

    void start(Actor actor) {
        actor.next.deadline = Math.min(END_OF_TIME, now + actor.next.patience().nanos());
        timed.add(actor);
        delays += isDelay(actor) ? 1 : 0;
    }

    void stop(Actor actor) {
        if (timed.remove(actor)) {
            delays -= isDelay(actor) ? 1 : 0;
        }
    }

    void reach(long deadline) {
        now = Math.max(now, deadline);
        readsSinceMove = 0;
    }

    /**
     * Moves on to the next deadline, and ends the waits that are due.
     *
     * @param forced whether nothing else could have gone on
     */
    void advance(boolean forced) {
        reach(timed.first().next.deadline);
        moves++;
        disturbed |= !forced;
        int otherWaysOn = delays;
        while (!timed.isEmpty() && timed.first().next.deadline <= now) {
            Actor actor = timed.first();
            if (forced && otherWaysOn == (isDelay(actor) ? 1 : 0)) {
                actor.habits().neededTimeouts++;
            }
            stop(actor);
            actor.habits().wokenAtMove = moves;
            actor.next.expired = true;
            run.refresh(actor);
        }
    }

    /** Changes whenever anything but polling has happened between two moves of the clock. */
    public long calm() {
        return calm;
    }

    void stepped(Actor actor) {
        disturbed |= actor.habits().wokenAtMove != moves;
    }

    /** Whether every timed wait belongs to a loop that has looked again and again at an unchanged world. */
    boolean onlyPollsInVain() {
        long world = run.world().fingerprint();
        if (disturbed || world != worldAtLastMove) {
            calm++;
        }
        disturbed = false;
        worldAtLastMove = world;
        return timed.stream().allMatch(actor -> actor.habits().hopelessDuring == calm);
    }

    long fingerprint() {
        return now;
    }

    /** A sleep outside a polling loop ends by itself, so while there is one, no other timeout is needed. */
    private static boolean isDelay(Actor actor) {
        return actor.next.role() == Operation.Role.SLEEP && !actor.habits().isPolling();
    }
}
