package dev.arbitro.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.problem.BlockedThread;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a thread has come with the {@link Operation} that it announced last.
 *
 * <pre>
 *                    its resource changes, or
 *                    it is woken, interrupted or timed out
 * announced ---&gt; blocked -------------------------------&gt; ready ---&gt; performed
 *     |             ^                                     |  ^    picked
 *     |             +------- its resource changes --------+  |
 *     +------------------------------------------------------+
 * </pre>
 *
 * Only a ready thread can be picked. The running thread's step is performed, until it announces the next.
 */
public final class PendingStep {
    private static final Operation START = Operation.local("starts").hidden();

    Operation operation = START;
    boolean performed;

    /** Whether it stays blocked, whatever its resource does, until another thread wakes it. */
    boolean needsWakeUp;

    /** Whether its arrival at the wait was a step of its own, so that other threads can know of it. */
    boolean arrived;

    /** Whether there has been a moment at which it could not go on. */
    boolean hasBlocked;
    /** Whether it stays ready, or blocked, for as long as its resource keeps its recorded level. */
    boolean followsLevel;

    /** Whether its timeout can come at any moment, because other threads may be slow. */
    boolean racesItsTimeout;

    /** Whether it has been picked to time out although other threads could still run. */
    boolean timesOutEarly;

    /** Whether the clock has reached its deadline. */
    boolean expired;

    /** Whether nothing but its timeout could have let the run go on. */
    boolean needed;

    long deadline;

    /** The step at which it was last announced or ready. */
    long lastReadyAt;

    /** Its place in a line, or zero. */
    long ticket;

    private final ScheduledThread thread;
    private @Nullable Place place;

    PendingStep(ScheduledThread thread) {
        this.thread = thread;
    }

    public boolean isPerformed() {
        return performed;
    }

    public boolean needsWakeUp() {
        return needsWakeUp;
    }

    /** Whether it is a call that {@link Resource#parksWaiters parks} the thread if that has to wait. */
    public boolean mayPark() {
        Resource resource = operation.resource();
        return operation.canBlock() && resource != null && resource.parksWaiters();
    }

    /** Whether the thread can have parked in that call by now. */
    public boolean mayBeParked() {
        return !performed && hasBlocked && mayPark();
    }

    public boolean isNeeded() {
        return needed;
    }

    /** The time at which its wait ends, if it has a timeout. */
    public long deadline() {
        return deadline;
    }

    public boolean timesOutEarly() {
        return timesOutEarly;
    }

    /** Whether the clock has reached its deadline, and nothing else lets it go on. */
    public boolean hasExpired() {
        return expired && wakeReason() == WakeReason.TIMED_OUT;
    }

    /** Whether it conflicts with all other steps. One that a timeout can end does, or an interrupt has. */
    public boolean isGlobal() {
        return operation.isGlobal() || racesItsTimeout || expired || isInterrupted();
    }

    /** The program's line. It is known only in a traced run. */
    public @Nullable Place place() {
        return place;
    }

    public void locate(@Nullable Place line) {
        place = line;
    }

    /** A thread has one of these for its life, because a step is too cheap to allocate another. */
    void announce(Operation next, boolean hasArrived) {
        operation = next;
        performed = false;
        needsWakeUp = next.waitsUntilWoken();
        arrived = hasArrived;
        hasBlocked = false;
        followsLevel = false;
        racesItsTimeout = false;
        timesOutEarly = false;
        expired = false;
        needed = false;
        deadline = 0;
        ticket = next.ticket();
        place = null;
    }

    /** Whoever wakes a thread takes it out of its line. */
    void wake() {
        needsWakeUp = false;
        ticket = 0;
    }

    boolean canGoOn() {
        return timesOutEarly || expired || operation.limit().nanos() == 0 || isInterrupted() || isOpen();
    }

    WakeReason wakeReason() {
        return isInterrupted() ? WakeReason.INTERRUPTED : isOpen() ? WakeReason.READY : WakeReason.TIMED_OUT;
    }

    /** The part of a thread's state that others change while it waits. */
    long fingerprint(boolean withDeadline) {
        Resource resource = operation.resource();
        long ahead = 0;
        if (ticket > 0 && resource != null) {
            for (int i = 0; i < resource.announced.size(); i++) {
                long other = resource.announced.get(i).pending().ticket;
                ahead += other > 0 && other < ticket ? 1 : 0;
            }
        }
        int flags = (thread.isReady() ? 1 : 0) + (needsWakeUp ? 2 : 0) + (expired ? 4 : 0) + (ticket > 0 ? 8 : 0);
        return Hash.of(flags, ahead, withDeadline ? deadline : 0);
    }

    /** Describes the wait, for the message of a deadlock. */
    BlockedThread asBlocked() {
        Operation wait = operation;
        Resource resource = wait.resource();
        boolean holdersMatter = resource != null && !needsWakeUp && resource != thread.asResource();
        return new BlockedThread(
                thread.id(),
                thread.name(),
                manner(),
                wait::describe,
                place,
                resource == null ? null : resource.owner(),
                resource == null ? "" : resource.status(),
                holdersMatter ? holdersOf(requireNonNull(resource)) : List.of(),
                resource == null ? null : resource.deadlockHelp());
    }

    private BlockedThread.Manner manner() {
        if (operation.isHidden()) {
            return BlockedThread.Manner.HIDDEN;
        }
        if (operation.purpose() == Purpose.SPIN) {
            return BlockedThread.Manner.SPINS;
        }
        return operation.limit().timed() ? BlockedThread.Manner.POLLS : BlockedThread.Manner.BLOCKS;
    }

    private static List<BlockedThread.Holder> holdersOf(Resource resource) {
        return resource.holders().stream()
                .map(holder -> new BlockedThread.Holder(
                        holder.id(), holder.name(), holder.isFinished(), resource == holder.asResource()))
                .toList();
    }

    private boolean isOpen() {
        return !needsWakeUp && operation.isOpen();
    }

    private boolean isInterrupted() {
        return thread.isInterrupted() && operation.limit().interruptible();
    }
}
