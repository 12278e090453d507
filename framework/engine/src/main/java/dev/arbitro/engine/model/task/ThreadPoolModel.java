package dev.arbitro.engine.model.task;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.model.container.Call;
import dev.arbitro.engine.model.task.Workers.Phase;
import dev.arbitro.engine.model.thread.ThreadModel;
import dev.arbitro.engine.problem.Names;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.WaitLimit;
import dev.arbitro.engine.scheduler.WakeReason;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Models {@link ThreadPoolExecutor}. The JDK's own class only keeps the settings: it never starts a thread. */
@Replaces(ThreadPoolExecutor.class)
public class ThreadPoolModel extends ThreadPoolExecutor {
    final Workers workers = new Workers(this);

    @Fingerprinted("Changes only in writing steps on the opaque workers.")
    private int coreSize;

    public ThreadPoolModel(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolModel(
            int core,
            int maximum,
            long keepAlive,
            TimeUnit unit,
            BlockingQueue<Runnable> queue,
            ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolModel(
            int core,
            int maximum,
            long keepAlive,
            TimeUnit unit,
            BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, queue, Pools.defaultThreadFactory(), handler);
    }

    public ThreadPoolModel(
            int core,
            int maximum,
            long keepAlive,
            TimeUnit unit,
            BlockingQueue<Runnable> queue,
            ThreadFactory factory,
            RejectedExecutionHandler handler) {
        super(core, maximum, keepAlive, unit, queue, factory, handler);
        coreSize = core;
        Execution.current().tracing().name(queue, (Names.Derived) names -> names.of(this) + ".getQueue()");
    }

    @Override
    public void execute(Runnable task) {
        Execution.current().threads().spans().handOver(requireNonNull(task));
        if (!workers.add(task, coreSize) && !enqueue(task) && !workers.add(task, getMaximumPoolSize())) {
            getRejectedExecutionHandler().rejectedExecution(task, this);
        }
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> callable) {
        return new FutureTaskModel<>(callable);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable runnable, T value) {
        return new FutureTaskModel<>(runnable, value);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        return Invocations.all(this, tasks, WaitLimit.of(timeout, unit));
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return Invocations.any(this, tasks);
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return Invocations.any(this, tasks, WaitLimit.of(timeout, unit));
    }

    @Override
    public void shutdown() {
        workers.shutDown("{}.shutdown()", Phase.SHUT_DOWN);
        onShutDown();
        workers.terminateIfDone();
    }

    @Override
    public List<Runnable> shutdownNow() {
        workers.shutDown("{}.shutdownNow()", Phase.STOPPED);
        List<Runnable> unstarted = Call.through(getQueue(), "clear()", () -> {
            List<Runnable> queued = new ArrayList<>(getQueue());
            getQueue().clear();
            return queued;
        });
        workers.terminateIfDone();
        return unstarted;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        WaitLimit limit = WaitLimit.of(timeout, unit);
        WakeReason wake = Execution.current()
                .await(Operation.read(workers, "{}.awaitTermination(...)")
                        .as(Purpose.COMPLETION)
                        .needs(Phase.TERMINATED.ordinal())
                        .limitedBy(limit));
        // Only a call that would wait notices an interrupt.
        return workers.phase() == Phase.TERMINATED || (limit.nanos() > 0 && wake.succeeded());
    }

    @Override
    public boolean isShutdown() {
        return workers.look("{}.isShutdown()").phase() != Phase.RUNNING;
    }

    @Override
    public boolean isTerminating() {
        return isShutdown() && workers.phase() != Phase.TERMINATED;
    }

    @Override
    public boolean isTerminated() {
        return workers.look("{}.isTerminated()").phase() == Phase.TERMINATED;
    }

    @Override
    public boolean remove(Runnable task) {
        boolean removed =
                Call.through(getQueue(), "remove(...)", () -> getQueue().remove(task));
        workers.terminateIfDone();
        return removed;
    }

    @Override
    public void purge() {
        queuedTasks().stream()
                .filter(task -> task instanceof Future<?> future && future.isCancelled())
                .forEach(this::remove);
    }

    @Override
    public boolean prestartCoreThread() {
        return workers.add(null, coreSize);
    }

    @Override
    public int prestartAllCoreThreads() {
        int started = 0;
        while (prestartCoreThread()) {
            started++;
        }
        return started;
    }

    @Override
    public int getCorePoolSize() {
        return coreSize;
    }

    @Override
    public void setCorePoolSize(int size) {
        if (size < 0 || size > getMaximumPoolSize()) {
            throw new IllegalArgumentException();
        }
        workers.wakeIdle();
        int growth = size - coreSize;
        // In the same step, or the woken workers could go back to waiting under the old size.
        coreSize = size;
        int wanted = Math.min(growth, queuedTasks().size());
        for (int added = 0; added < wanted; added++) {
            prestartCoreThread();
        }
    }

    @Override
    public void setMaximumPoolSize(int size) {
        if (size < coreSize) {
            throw new IllegalArgumentException();
        }
        workers.wakeIdle();
        super.setCorePoolSize(0);
        super.setMaximumPoolSize(size);
    }

    @Override
    public void setKeepAliveTime(long time, TimeUnit unit) {
        if (unit.toNanos(time) < getKeepAliveTime(TimeUnit.NANOSECONDS)) {
            workers.wakeIdle();
        } else {
            workers.change("{}.setKeepAliveTime(...)");
        }
        super.setKeepAliveTime(time, unit);
    }

    @Override
    public void allowCoreThreadTimeOut(boolean allowed) {
        workers.wakeIdle();
        super.allowCoreThreadTimeOut(allowed);
    }

    @Override
    public int getPoolSize() {
        return workers.look("{}.getPoolSize()").size();
    }

    @Override
    public int getActiveCount() {
        return workers.look("{}.getActiveCount()").active();
    }

    @Override
    public int getLargestPoolSize() {
        return workers.look("{}.getLargestPoolSize()").largest();
    }

    @Override
    public long getCompletedTaskCount() {
        return workers.look("{}.getCompletedTaskCount()").completed();
    }

    @Override
    public long getTaskCount() {
        return getCompletedTaskCount() + workers.active() + queuedTasks().size();
    }

    @Override
    public int hashCode() {
        return Identity.of(this);
    }

    @Override
    public String toString() {
        return Identity.describe(this, ThreadPoolExecutor.class);
    }

    /** Returns false if the pool has been shut down or the queue is full. */
    private boolean enqueue(Runnable task) {
        if (workers.phase() != Phase.RUNNING || !offer(task)) {
            return false;
        }
        if (workers.look("{} has queued a task").phase() != Phase.RUNNING && remove(task)) {
            return false;
        }
        if (workers.size() == 0) {
            workers.add(null, 1);
        }
        return true;
    }

    final boolean offer(Runnable task) {
        return Call.through(getQueue(), "offer(...)", () -> getQueue().offer(task));
    }

    final List<Runnable> queuedTasks() {
        return Call.unseen(getQueue(), () -> new ArrayList<>(getQueue()));
    }

    final boolean hasQueuedTasks() {
        return !Call.unseen(getQueue(), getQueue()::isEmpty);
    }

    final void runTask(Runnable task) {
        Execution.current().threads().spans().takeUp(task);
        beforeExecute(ThreadModel.currentThread(), task);
        try {
            task.run();
        } catch (RuntimeException | Error thrown) {
            afterExecute(task, thrown);
            throw thrown;
        }
        afterExecute(task, null);
    }

    void onShutDown() {}

    final void onTerminated() {
        terminated();
    }
}
