package dev.arbitro.engine.model.task;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.model.Randomness;
import dev.arbitro.engine.model.Redirects;
import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.OpaqueResource;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.RunLocal;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.WaitLimit;
import dev.arbitro.engine.scheduler.WakeReason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Models {@link ForkJoinPool}. Its workers share one queue and take the oldest task, as a thief does. Steps on the queue
 * order nothing, since in the JDK tasks on different workers need not see each other's writes.
 */
@Replaces(ForkJoinPool.class)
@Fingerprinted("Changes only in writing steps on the opaque queue.")
public class ForkJoinPoolModel extends AbstractExecutorService {
    /** The JDK adds a worker for each that is blocked. Races are watched only in runs of few threads. */
    private static final int MOST_SPARE_WORKERS = 16;

    private static final String COMMON_NAME = "ForkJoinPool.commonPool";
    private static final RunLocal<ForkJoinPoolModel> COMMON =
            new RunLocal<>(run -> new ForkJoinPoolModel(Randomness.PROCESSORS - 1, COMMON_NAME));
    private static final RunLocal<Map<ScheduledThread, ForkJoinPoolModel>> BY_WORKER =
            new RunLocal<>(run -> new HashMap<>());
    private static final RunLocal<AtomicInteger> POOLS = new RunLocal<>(run -> new AtomicInteger());

    private final Execution run = Execution.current();
    private final Resource queue = new OpaqueResource(this);
    /** Takes in what each task has done, for those who wait for all of them. */
    private final Resource finished = new OpaqueResource(this);

    private final Deque<ForkJoinTaskModel<?>> tasks = new ArrayDeque<>();
    private final List<ScheduledThread> workers = new ArrayList<>();
    private final int parallelism;
    private final String name;
    private int busy;
    private int blocked;
    private boolean shutDown;

    /** Models the interface of the same name. */
    @Replaces(ForkJoinPool.ManagedBlocker.class)
    public interface ManagedBlocker {
        boolean block() throws InterruptedException;

        boolean isReleasable();
    }

    public ForkJoinPoolModel() {
        this(Randomness.PROCESSORS);
    }

    public ForkJoinPoolModel(int parallelism) {
        this(parallelism, "ForkJoinPool-" + POOLS.get().incrementAndGet());
    }

    private ForkJoinPoolModel(int parallelism, String name) {
        if (parallelism <= 0) {
            throw new IllegalArgumentException();
        }
        this.parallelism = parallelism;
        this.name = name;
        run.ruleOutProof("it uses a fork-join pool, whose workers steal tasks in more ways than are tried");
    }

    public static ForkJoinPoolModel commonPool() {
        return COMMON.get();
    }

    public static int getCommonPoolParallelism() {
        return commonPool().parallelism;
    }

    @Redirects(Executors.class)
    public static ExecutorService newWorkStealingPool() {
        return new ForkJoinPoolModel();
    }

    @Redirects(Executors.class)
    public static ExecutorService newWorkStealingPool(int parallelism) {
        return new ForkJoinPoolModel(parallelism);
    }

    public static void managedBlock(ManagedBlocker blocker) throws InterruptedException {
        ForkJoinPoolModel pool = ofRunningThread();
        countBlocked(pool, 1);
        try {
            boolean released = blocker.isReleasable();
            while (!released) {
                released = blocker.block() || blocker.isReleasable();
            }
        } finally {
            countBlocked(pool, -1);
        }
    }

    public <T> @Nullable T invoke(ForkJoinTaskModel<T> task) {
        return submit(task).join();
    }

    public void execute(ForkJoinTaskModel<?> task) {
        if (isShutdown() && ofRunningThread() != this) {
            throw new RejectedExecutionException();
        }
        push(requireNonNull(task), "submits");
    }

    @Override
    public void execute(Runnable task) {
        execute(ForkJoinTaskModel.adapt(task));
    }

    public <T> ForkJoinTaskModel<T> submit(ForkJoinTaskModel<T> task) {
        execute(task);
        return task;
    }

    @Override
    public <T> ForkJoinTaskModel<T> submit(Callable<T> task) {
        return submit(ForkJoinTaskModel.<T>adapt(task));
    }

    @Override
    public <T> ForkJoinTaskModel<T> submit(Runnable task, T result) {
        return submit(ForkJoinTaskModel.adapt(task, result));
    }

    @Override
    public ForkJoinTaskModel<?> submit(Runnable task) {
        return submit(ForkJoinTaskModel.adapt(task));
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> callables) {
        List<ForkJoinTaskModel<T>> all =
                callables.stream().<ForkJoinTaskModel<T>>map(this::submit).toList();
        all.forEach(ForkJoinTaskModel::quietlyJoin);
        return new ArrayList<>(all);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> callables, long timeout, TimeUnit unit)
            throws InterruptedException {
        return Invocations.all(this, callables, WaitLimit.of(timeout, unit));
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> callables)
            throws InterruptedException, ExecutionException {
        return Invocations.any(this, callables);
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> callables, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return Invocations.any(this, callables, WaitLimit.of(timeout, unit));
    }

    @Override
    public void shutdown() {
        run.write(queue, "{}.shutdown()");
        shutDown = !isCommon();
    }

    @Override
    public List<Runnable> shutdownNow() {
        run.await(Operation.write(queue, "{}.shutdownNow()").global());
        if (!isCommon()) {
            shutDown = true;
            List<ForkJoinTaskModel<?>> unstarted = List.copyOf(tasks);
            tasks.clear();
            workers.forEach(ScheduledThread::interrupt);
            unstarted.forEach(task -> task.cancel(false));
        }
        return List.of();
    }

    public void close() {
        shutdown();
        if (shutDown) {
            awaitQuiet("{}.close()", WaitLimit.NONE, () -> true);
        }
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return awaitQuiet("{}.awaitTermination(...)", WaitLimit.of(timeout, unit), () -> shutDown || isCommon())
                        .succeeded()
                && !isCommon();
    }

    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        return awaitQuiet(
                        "{}.awaitQuiescence(...)",
                        new WaitLimit(false, WaitLimit.of(timeout, unit).nanos()),
                        () -> true)
                == WakeReason.READY;
    }

    @Override
    public boolean isShutdown() {
        return look().shutDown;
    }

    @Override
    public boolean isTerminated() {
        return isQuiescent() && shutDown;
    }

    public boolean isTerminating() {
        return !isQuiescent() && shutDown;
    }

    public boolean isQuiescent() {
        look();
        finished.acquireEdge();
        return isQuiet();
    }

    public int getParallelism() {
        return parallelism;
    }

    public int getPoolSize() {
        return look().workers.size();
    }

    public int getActiveThreadCount() {
        return look().busy;
    }

    public int getRunningThreadCount() {
        return look().busy - blocked;
    }

    public long getQueuedTaskCount() {
        return look().tasks.size();
    }

    public int getQueuedSubmissionCount() {
        return 0;
    }

    public long getStealCount() {
        return 0;
    }

    @Override
    public int hashCode() {
        return Identity.of(this);
    }

    static @Nullable ForkJoinPoolModel ofRunningThread() {
        return BY_WORKER.get().get(Execution.current().me());
    }

    /** Lets another worker stand in for the running thread while that waits, if it is one. */
    static WakeReason whileBlocked(Supplier<WakeReason> wait) {
        ForkJoinPoolModel pool = ofRunningThread();
        countBlocked(pool, 1);
        WakeReason wake = wait.get();
        countBlocked(pool, -1);
        return wake;
    }

    void push(ForkJoinTaskModel<?> task, String verb) {
        task.queueIn(this, verb);
        change();
        tasks.addLast(task);
        addWorkerIfNeeded();
    }

    boolean remove(ForkJoinTaskModel<?> task) {
        change();
        // The task that is joined is nearly always the one that was forked last.
        for (Iterator<ForkJoinTaskModel<?>> newestFirst = tasks.descendingIterator(); newestFirst.hasNext(); ) {
            if (newestFirst.next() == task) {
                newestFirst.remove();
                return true;
            }
        }
        return false;
    }

    /** Any other thread would run beside the workers, of which a pool may promise to have only one. */
    boolean letsRunningThreadHelp() {
        return ofRunningThread() == this || isCommon();
    }

    private static void countBlocked(@Nullable ForkJoinPoolModel pool, int change) {
        if (pool != null) {
            pool.change();
            pool.blocked += change;
            pool.addWorkerIfNeeded();
        }
    }

    private void addWorkerIfNeeded() {
        int idle = workers.size() - busy;
        if (tasks.size() > idle && workers.size() < parallelism + Math.min(blocked, MOST_SPARE_WORKERS)) {
            ScheduledThread worker = run.threads()
                    .start(name + "-worker-" + (workers.size() + 1), true, ForkJoinPoolModel.class, this::work);
            workers.add(worker);
            BY_WORKER.get().put(worker, this);
        }
    }

    private void work() {
        while (true) {
            run.await(Operation.write(queue, "takes a task of {}")
                    .when(() -> !tasks.isEmpty() && busy - blocked < parallelism)
                    .unsynchronised()
                    .hidden());
            ForkJoinTaskModel<?> task = tasks.removeFirst();
            busy++;
            task.executeForked();
            run.me().stack().unwindTo(-1);
            run.me().clearInterrupt();
            finished.releaseEdge();
            change();
            busy--;
        }
    }

    private WakeReason awaitQuiet(String action, WaitLimit limit, BooleanSupplier also) {
        WakeReason wake = run.await(Operation.read(queue, action)
                .as(Purpose.COMPLETION)
                .when(() -> isQuiet() && also.getAsBoolean())
                .limitedBy(limit));
        finished.acquireEdge();
        return wake;
    }

    private boolean isCommon() {
        return name.equals(COMMON_NAME);
    }

    private boolean isQuiet() {
        return tasks.isEmpty() && busy == 0;
    }

    private ForkJoinPoolModel look() {
        run.await(Operation.read(queue, "looks at {}").hidden());
        return this;
    }

    private void change() {
        run.await(
                Operation.write(queue, "uses the queue of {}").unsynchronised().hidden());
    }
}
