package dev.arbitro.engine.model.task;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.model.thread.TestThreads;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.OpaqueResource;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.WaitLimit;
import dev.arbitro.engine.scheduler.WakeReason;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Models {@link ForkJoinTask}, whose methods are final. */
@Replaces(ForkJoinTask.class)
@Fingerprinted("Changes only in writing steps on the opaque outcome.")
public abstract class ForkJoinTaskModel<V> implements Future<V>, Serializable {
    private final Execution run = Execution.current();
    private final Resource outcome = new OpaqueResource(this) {
        @Override
        public long level() {
            return done ? 1 : 0;
        }

        @Override
        public List<ScheduledThread> holders() {
            return runner == null || done ? List.of() : List.of(runner);
        }
    };

    private @Nullable ForkJoinPoolModel queuedIn;
    private @Nullable ScheduledThread runner;
    private @Nullable Throwable failure;
    private boolean done;

    public ForkJoinTaskModel() {}

    /** Models {@link RecursiveTask}. */
    @Replaces(RecursiveTask.class)
    @Fingerprinted("Is set before the step that completes the task, by a thread that has seen it.")
    public abstract static class WithResult<V> extends ForkJoinTaskModel<V> {
        private @Nullable V result;

        public WithResult() {}

        protected abstract V compute();

        @Override
        public final @Nullable V getRawResult() {
            return result;
        }

        @Override
        protected final void setRawResult(@Nullable V value) {
            result = value;
        }

        @Override
        protected final boolean exec() {
            result = compute();
            return true;
        }
    }

    /** Models {@link RecursiveAction}. */
    @Replaces(RecursiveAction.class)
    public abstract static class WithoutResult extends ForkJoinTaskModel<Void> {
        public WithoutResult() {}

        protected abstract void compute();

        @Override
        public final @Nullable Void getRawResult() {
            return null;
        }

        @Override
        protected final void setRawResult(@Nullable Void nothing) {}

        @Override
        protected final boolean exec() {
            compute();
            return true;
        }
    }

    public abstract @Nullable V getRawResult();

    protected abstract void setRawResult(@Nullable V value);

    protected abstract boolean exec();

    public static ForkJoinTaskModel<?> adapt(Runnable task) {
        return adapt(task, null);
    }

    public static <T> ForkJoinTaskModel<T> adapt(Runnable task, @Nullable T result) {
        return adapt(Executors.callable(task, result));
    }

    public static <T> ForkJoinTaskModel<T> adapt(Callable<? extends T> task) {
        requireNonNull(task);
        return new WithResult<>() {
            @Override
            protected T compute() {
                try {
                    return task.call();
                } catch (RuntimeException unchecked) {
                    throw unchecked;
                } catch (Exception checked) {
                    throw new RuntimeException(checked);
                }
            }
        };
    }

    public static void invokeAll(ForkJoinTaskModel<?> first, ForkJoinTaskModel<?> second) {
        invokeAll(List.of(first, second));
    }

    public static void invokeAll(ForkJoinTaskModel<?>... tasks) {
        invokeAll(List.of(tasks));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each is joined below.
    public static <T extends ForkJoinTaskModel<?>> Collection<T> invokeAll(Collection<T> tasks) {
        List<T> all = List.copyOf(tasks);
        for (int i = all.size() - 1; i > 0; i--) {
            all.get(i).fork();
        }
        all.stream().findFirst().ifPresent(ForkJoinTaskModel::invoke);
        all.stream().skip(1).forEach(ForkJoinTaskModel::join);
        return tasks;
    }

    public static @Nullable ForkJoinPoolModel getPool() {
        return ForkJoinPoolModel.ofRunningThread();
    }

    public static boolean inForkJoinPool() {
        return getPool() != null;
    }

    public static int getSurplusQueuedTaskCount() {
        return 0;
    }

    public final ForkJoinTaskModel<V> fork() {
        Objects.requireNonNullElseGet(getPool(), ForkJoinPoolModel::commonPool).push(this, "forks");
        return this;
    }

    public final @Nullable V join() {
        quietlyJoin();
        return resultOrThrow();
    }

    public final @Nullable V invoke() {
        quietlyInvoke();
        return resultOrThrow();
    }

    public final void quietlyJoin() {
        awaitDone("{}.join()", WaitLimit.NONE);
    }

    public final void quietlyInvoke() {
        execute();
        quietlyJoin();
    }

    @Override
    public final @Nullable V get() throws InterruptedException, ExecutionException {
        awaitDone("{}.get()", WaitLimit.INTERRUPT).succeeded();
        return reported();
    }

    @Override
    public final @Nullable V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (!awaitDone("{}.get(...)", WaitLimit.of(timeout, unit)).succeeded()) {
            throw new TimeoutException();
        }
        return reported();
    }

    @Override
    public boolean cancel(boolean interrupt) {
        finish("{}.cancel(...)", new CancellationException());
        return failure instanceof CancellationException;
    }

    public void complete(@Nullable V value) {
        setRawResult(value);
        quietlyComplete();
    }

    public final void quietlyComplete() {
        finish("completes {}", null);
    }

    public void completeExceptionally(Throwable thrown) {
        finish(
                "completes {} with an exception",
                thrown instanceof RuntimeException || thrown instanceof Error ? thrown : new RuntimeException(thrown));
    }

    @Override
    public final boolean isDone() {
        run.read(outcome, "{}.isDone()");
        return run.tracing().returning(done);
    }

    @Override
    public final boolean isCancelled() {
        return getException() instanceof CancellationException;
    }

    public final boolean isCompletedAbnormally() {
        return getException() != null;
    }

    public final boolean isCompletedNormally() {
        return isDone() && failure == null;
    }

    public final @Nullable Throwable getException() {
        return isDone() ? failure : null;
    }

    public boolean tryUnfork() {
        return queuedIn != null && queuedIn.remove(this);
    }

    @Override
    public int hashCode() {
        return Identity.of(this);
    }

    /** The step publishes all that the forking thread has done to the one that runs the task. */
    final void queueIn(ForkJoinPoolModel pool, String verb) {
        run.write(outcome, verb + " {}");
        queuedIn = pool;
    }

    /** For a task that was queued. Its chain of work begins where it was forked, whoever runs it. */
    final void executeForked() {
        long own = run.threads().spans().takeUp(outcome);
        execute();
        run.threads().spans().resume(own);
    }

    private void execute() {
        run.await(Operation.write(outcome, "runs {}").hidden());
        if (done) {
            return;
        }
        runner = run.me();
        runner.progress().countForkedTask();
        try {
            if (exec()) {
                quietlyComplete();
            }
        } catch (RuntimeException | Error thrown) {
            run.threads().checkNotOver();
            TestThreads.kept(thrown);
            completeExceptionally(thrown);
        }
    }

    private void finish(String action, @Nullable Throwable thrown) {
        run.write(outcome, action);
        if (!done) {
            done = true;
            failure = thrown;
        }
    }

    /** A worker runs the task itself if nobody has taken it, or a pool whose workers all join would be stuck. */
    private WakeReason awaitDone(String action, WaitLimit limit) {
        ForkJoinPoolModel pool = queuedIn;
        if (pool != null && !limit.timed() && pool.letsRunningThreadHelp() && pool.remove(this)) {
            executeForked();
        }
        Operation wait =
                Operation.read(outcome, action).as(Purpose.COMPLETION).needs(1).limitedBy(limit);
        WakeReason wake = done ? run.await(wait) : ForkJoinPoolModel.whileBlocked(() -> run.await(wait));
        return done ? WakeReason.READY : wake;
    }

    private @Nullable V resultOrThrow() {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
        return getRawResult();
    }

    private @Nullable V reported() throws ExecutionException {
        if (failure != null && !(failure instanceof CancellationException)) {
            throw new ExecutionException(failure);
        }
        return resultOrThrow();
    }
}
