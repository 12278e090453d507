package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.problem.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that threads share, and that only announced operations use. Operations on different resources commute.
 *
 * <p>A subclass says what its {@link #state} is. Where that is hard, use an {@link OpaqueResource}.
 */
public abstract class Resource {
    final VectorClock clock = new VectorClock();

    /** The threads whose next operation is on this resource. */
    final ThreadList announced = new ThreadList();

    /** Those of them that a change of the resource may block or free. */
    final ThreadList blockable = new ThreadList();

    final long id;

    /** A hash of what each thread that changed it had seen by then. */
    long history;

    /** A bit for each thread that has changed it. Ids that differ by 64 share one. */
    long writers;

    @Nullable
    ScheduledThread lastWriter;

    /** The state that is in the run's fingerprint. */
    long recordedState;

    /** The level at the end of the last step that touched it. */
    long recordedLevel;

    /** Whether the current step may have changed it. */
    boolean touched;

    private final Object owner;
    private final long madeAtStep;

    /** Creates a resource that messages name after {@code owner}. */
    protected Resource(Object owner) {
        this(owner, Execution.current().fingerprint().newIdentity());
    }

    protected Resource(Object owner, long id) {
        this.owner = owner;
        this.id = id | 1;
        this.madeAtStep = Execution.stepsSoFar();
    }

    /**
     * A hash of every field on which a later operation can depend: equal only for equal states. A step on the resource
     * shows it to the thread, and a writing step puts it in the {@link RunFingerprint fingerprint}.
     */
    protected abstract long state();

    /** For a constructor to call if the first state is not zero, so that a return to it shows as no change. */
    protected final void startFrom(long state) {
        recordedState = state;
    }

    public final Object owner() {
        return owner;
    }

    /** Is the same in all runs that are alike up to that step, and zero for a resource that was made later. */
    public final long identityIfMadeBefore(long step) {
        return madeAtStep < step ? id : 0;
    }

    /** How much is available: an operation can run once this reaches what it {@link Operation#needs needs}. */
    public long level() {
        return 0;
    }

    /** The only waiter whose {@link Operation#when condition} can hold, or null if any can. It spares a long line the checks. */
    protected @Nullable ScheduledThread firstInLine() {
        return null;
    }

    /** The threads that keep others out, where that is known. */
    public List<ScheduledThread> holders() {
        return List.of();
    }

    /**
     * Whether the JDK waits for it with {@code LockSupport.park}, as all of {@code java.util.concurrent} does. That can use
     * up the waiter's permit, and clears its interrupt until the wait is over.
     */
    public boolean parksWaiters() {
        return true;
    }

    /** The state in a few words, such as "2 permits", or nothing. */
    public String status() {
        return holders().isEmpty()
                ? ""
                : "held by "
                        + Names.list(
                                holders().stream().map(ScheduledThread::name).toList());
    }

    /** A likely reason why threads are stuck here, or null. */
    public @Nullable String deadlockHelp() {
        return null;
    }

    /** The threads whose next operation is on this resource. The running one may be missing. */
    public final ThreadList announced() {
        return announced;
    }

    /** The threads that are known to wait for this resource. See {@link Execution#inspect}. */
    public final List<ScheduledThread> queued() {
        return announced.stream()
                .filter(thread -> thread.pending().arrived && !thread.pending().needsWakeUp)
                .toList();
    }

    /** Makes all that was released into it happen before what the running thread does next. */
    public final void acquireEdge() {
        Execution.current().threads().acquire(clock);
    }

    /** Makes all that the running thread has done happen before whatever acquires it next. */
    public final void releaseEdge() {
        Execution.current().threads().release(clock);
    }
}
