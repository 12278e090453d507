package dev.arbitro.engine.model.mutex;

import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.WakeReason;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resource that threads acquire. A fair one keeps a line. An unfair one lets any ready thread barge in, but a thread
 * that has had to wait stays behind one that needs more, as it does in the JDK's queue.
 */
public abstract class Synchronizer extends Resource {
    protected final Execution run = Execution.current();

    private final boolean fair;
    private final Line line = new Line();

    protected Synchronizer(Object owner, boolean fair) {
        super(owner);
        this.fair = fair;
    }

    /** Returns {@link WakeReason#READY} in a step in which the caller may take what the operation needs. */
    protected final WakeReason admit(Operation operation) {
        if (!fair && !hasUnequalNeeds(operation)) {
            return run.await(operation);
        }
        ScheduledThread me = run.me();
        long need = operation.need();
        if (!line.contains(me)) {
            run.await(Operation.write(this, operation.action()).hidden());
            if (!fair && operation.isOpen() && !(line.hasGreaterNeedBefore(me, need) && givesWay())) {
                return run.performAtOnce(operation);
            }
            line.add(me, need);
        }
        operation.when(() -> fair ? line.first() == me : !line.hasGreaterNeedBefore(me, need));
        boolean decided = operation.isOpen() || operation.limit().nanos() == 0;
        WakeReason wake = decided ? run.performAtOnce(operation) : run.await(operation);
        line.remove(me);
        return wake;
    }

    @Override
    protected final @Nullable ScheduledThread firstInLine() {
        return fair ? line.first() : null;
    }

    /** Whether some threads may need more than others. If not, an unfair one needs no line. */
    protected abstract boolean hasUnequalNeeds(Operation operation);

    /** Whether a newcomer that could go on joins the line behind a thread that needs more. */
    protected abstract boolean givesWay();

    /** Gives a thread that was signalled its place in line, as the JDK does. */
    final void reserve(ScheduledThread signalled, long need) {
        if (fair) {
            line.add(signalled, need);
        }
    }

    protected final boolean isFair() {
        return fair;
    }

    protected final long stateOfLine() {
        return line.state();
    }

    /** Takes a step, and returns the threads that wait to acquire this. */
    public final List<ScheduledThread> inspectQueue(String action) {
        run.inspect(this, action);
        return Stream.concat(line.threads(), queued().stream()).distinct().toList();
    }
}
