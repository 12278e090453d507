package dev.arbitro.engine.model.task;

import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.model.container.DelayQueueModel;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.VirtualTime;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Models {@link ScheduledThreadPoolExecutor} as a pool over a delay queue. */
@Replaces(ScheduledThreadPoolExecutor.class)
public class ScheduledPoolModel extends ThreadPoolModel implements ScheduledExecutorService {
    private final VirtualTime time = Execution.current().time();
    private long submitted;
    private boolean removesCancelled;
    private boolean runsDelayedAfterShutdown = true;

    public ScheduledPoolModel(int core) {
        this(core, Pools.defaultThreadFactory());
    }

    public ScheduledPoolModel(int core, ThreadFactory factory) {
        this(core, factory, new AbortPolicy());
    }

    public ScheduledPoolModel(int core, RejectedExecutionHandler handler) {
        this(core, Pools.defaultThreadFactory(), handler);
    }

    public ScheduledPoolModel(int core, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, newQueue(), factory, handler);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // As in the JDK, the outcome of such a task is lost.
    public void execute(Runnable task) {
        schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return accept(new Timed<>(task, unit.toNanos(delay), null));
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        long nanos = positive(unit.toNanos(period));
        return accept(new Timed<>(Executors.callable(task), unit.toNanos(delay), due -> due + nanos));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        long nanos = positive(unit.toNanos(pause));
        return accept(new Timed<>(Executors.callable(task), unit.toNanos(delay), due -> time.now() + nanos));
    }

    public void setRemoveOnCancelPolicy(boolean removes) {
        removesCancelled = removes;
    }

    public boolean getRemoveOnCancelPolicy() {
        return removesCancelled;
    }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean runs) {
        runsDelayedAfterShutdown = runs;
    }

    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() {
        return runsDelayedAfterShutdown;
    }

    @Override
    void onShutDown() {
        for (Runnable queued : queuedTasks()) {
            Timed<?> task = (Timed<?>) queued;
            boolean dropped = task.nextDue != null || (!runsDelayedAfterShutdown && task.due > time.now());
            if ((dropped || task.isCancelled()) && remove(task)) {
                task.cancel(false);
            }
        }
    }

    private <V> Timed<V> accept(Timed<V> task) {
        if (isShutdown() || !enqueue(task)) {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        } else {
            prestartCoreThread();
        }
        return task;
    }

    private static long positive(long nanos) {
        if (nanos <= 0) {
            throw new IllegalArgumentException();
        }
        return nanos;
    }

    @SuppressWarnings("unchecked") // The pool puts only its own timed tasks in.
    private static BlockingQueue<Runnable> newQueue() {
        return (BlockingQueue<Runnable>) (BlockingQueue<?>) new DelayQueueModel<Timed<?>>();
    }

    private final class Timed<V> extends FutureTaskModel<V> implements ScheduledFuture<V> {
        private final long number = submitted++;
        private final @Nullable LongUnaryOperator nextDue;
        private long due;

        Timed(Callable<V> task, long delayNanos, @Nullable LongUnaryOperator nextDue) {
            super(task);
            this.nextDue = nextDue;
            this.due = time.now() + Math.max(0, Math.min(delayNanos, Long.MAX_VALUE / 4));
        }

        @Override
        public void run() {
            if (nextDue == null) {
                super.run();
            } else if (isShutdown() || !runAndReset()) {
                cancel(false);
            } else {
                due = nextDue.applyAsLong(due);
                if (isShutdown() || !enqueue(this)) {
                    cancel(false);
                }
            }
        }

        @Override
        public boolean cancel(boolean interrupt) {
            boolean cancelled = super.cancel(interrupt);
            if (cancelled && removesCancelled) {
                remove(this);
            }
            return cancelled;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - time.now(), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            int byTime = Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
            return byTime == 0 && other instanceof Timed<?> timed ? Long.compare(number, timed.number) : byTime;
        }
    }
}
