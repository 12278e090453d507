package dev.arbitro.engine.scheduler;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that threads share, and that only announced operations use. Operations on different resources commute.
 *
 * <p>What a model does after a step may depend only on the caller's arguments and on what {@link #state} covers.
 */
public class Resource {
    final VectorClock clock = new VectorClock();

    /** The threads whose next operation is on this resource. */
    final Actors pending = new Actors();

    /** Those of them that a change of the resource may block or free. */
    final Actors blockable = new Actors();

    final long id;
    long history;
    long settledState;
    /** Whether the current step may have changed it. */
    boolean touched;

    private final Object owner;

    /** Creates a resource that messages name after {@code owner}. */
    public Resource(Object owner) {
        this(owner, Execution.current().newIdentity());
    }

    public Resource(Object owner, long id) {
        this.owner = owner;
        this.id = id | 1;
    }

    /** For a constructor to call if the first state is not zero, so that a return to it shows as no change. */
    protected final void startFrom(long state) {
        settledState = state;
    }

    public Object owner() {
        return owner;
    }

    /**
     * Equal only for equal states. The default never repeats; an exact value lets the search see that it has been
     * here before, and that a loop changed nothing.
     */
    protected long state() {
        return history;
    }

    /** How much is available: an operation can run once this reaches what it {@link Operation#needs needs}. */
    public long level() {
        return 0;
    }

    /** The threads that keep others out, where that is known. */
    public List<Actor> holders() {
        return List.of();
    }

    /** The state in a few words, such as "2 permits", or nothing. */
    public String status() {
        return holders().isEmpty()
                ? ""
                : "held by " + Names.list(holders().stream().map(Actor::name).toList());
    }

    /** A likely reason why threads are stuck here, or null. */
    public @Nullable String deadlockHelp() {
        return null;
    }

    /** The threads whose next operation is on this resource. The running one may be missing. */
    public final Actors announced() {
        return pending;
    }

    /** The threads that are known to wait for this resource. See {@link Execution#inspect}. */
    public final List<Actor> queued() {
        return pending.stream().filter(actor -> actor.next().isQueued()).toList();
    }
}
