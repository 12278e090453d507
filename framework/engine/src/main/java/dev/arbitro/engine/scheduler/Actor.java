package dev.arbitro.engine.scheduler;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread of the program, as the scheduler sees it. */
public final class Actor {
    private final int id;
    private final long key;
    private final boolean daemon;
    private final Class<?> sort;
    private final Lifeline lifeline;
    private final VectorClock clock = new VectorClock();
    private final View view;
    private final Habits habits = new Habits();
    private Supplier<String> name;
    private boolean finished;
    private boolean interrupted;
    private boolean permit;
    private @Nullable Object thread;

    final Task body;
    Operation next = Operation.local("starts").hidden();

    @Nullable
    Carrier carrier;

    int readyIndex = -1;
    int children;
    Runnable afterEnd = () -> {};

    Actor(int id, long key, String name, boolean daemon, Class<?> sort, Task body) {
        this.id = id;
        this.key = key;
        this.name = () -> name;
        this.daemon = daemon;
        this.sort = sort;
        this.body = body;
        this.view = new View(key);
        this.lifeline = new Lifeline();
    }

    /** Counts threads in the order in which they started in this run. */
    public int id() {
        return id;
    }

    /** Identifies the thread across runs, whatever the order in which threads started. */
    public long key() {
        return key;
    }

    public String name() {
        return name.get();
    }

    public boolean isDaemon() {
        return daemon;
    }

    /** Equal for threads that run the same code. */
    public Class<?> sort() {
        return sort;
    }

    /** Stands for the thread in operations that join, interrupt or unpark it. */
    public Resource lifeline() {
        return lifeline;
    }

    public VectorClock clock() {
        return clock;
    }

    public View view() {
        return view;
    }

    public Habits habits() {
        return habits;
    }

    /** The operation that it has announced, or for the running thread the one that it has just performed. */
    public Operation next() {
        return next;
    }

    public boolean isReady() {
        return readyIndex >= 0;
    }

    public boolean isFinished() {
        return finished;
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    /** Whether the next operation conflicts with all others. One that an interrupt ends does. */
    public boolean isNextGlobal() {
        return next.isGlobal() || isWaitInterrupted();
    }

    /** The threads that keep it from going on, where they are known. */
    public List<Actor> awaited() {
        Resource resource = next.resource();
        return finished || next.dormant || resource == null || resource == lifeline ? List.of() : resource.holders();
    }

    /** Whether it has arrived at a wait that it cannot leave yet. See {@link Execution#inspect}. */
    public boolean isBlocked() {
        return next.arrived && !isReady() && !finished;
    }

    /** The {@code Thread} that the program sees, once there is one. */
    public @Nullable Object thread() {
        return thread;
    }

    public void appearAs(Object visible, Supplier<String> currentName) {
        thread = visible;
        name = currentName;
    }

    /** Sets what the thread does once others can see that it has ended. */
    public void afterEnd(Runnable last) {
        afterEnd = last;
    }

    /** Call it in a global step. */
    public void interrupt() {
        interrupted = true;
        permit = true;
        Execution.current().changed(this);
    }

    /** Returns whether the flag was set. */
    public boolean clearInterrupt() {
        boolean was = interrupted;
        if (was) {
            interrupted = false;
            Execution.current().touch(lifeline);
        }
        return was;
    }

    public boolean hasPermit() {
        return permit;
    }

    /** Sets the permit of {@code LockSupport}. Call it in a step on the lifeline. */
    public void setPermit(boolean available) {
        permit = available;
    }

    boolean isWaitInterrupted() {
        return interrupted && next.patience().interruptible();
    }

    boolean canGoOn() {
        return next.impatient || next.expired || next.patience().nanos() == 0 || isWaitInterrupted() || next.isOpen();
    }

    void finish() {
        finished = true;
    }

    private final class Lifeline extends Resource {
        Lifeline() {
            super((Names.Derived) names -> name(), key);
        }

        @Override
        protected long state() {
            return (finished ? 1L : 0) + (interrupted ? 2 : 0) + (permit ? 4 : 0);
        }

        @Override
        public long level() {
            return finished ? 1 : 0;
        }

        @Override
        public List<Actor> holders() {
            return finished ? List.of() : List.of(Actor.this);
        }

        @Override
        public String status() {
            return "";
        }
    }
}
