import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;

/** The calls that all pools have in common. Workers wait at a gate until the end, so no answer depends on timing. */
abstract class PoolCalls extends Specimen {
    final List<Future<?>> futures = new ArrayList<>();
    final AtomicInteger terminations = new AtomicInteger();
    private final Semaphore gate = new Semaphore(0);

    final Thread gated(Runnable worker) {
        Thread thread = new Thread(() -> {
            gate.acquireUninterruptibly();
            gate.release();
            worker.run();
        });
        thread.setUncaughtExceptionHandler((failed, expected) -> {});
        return thread;
    }

    final void poolCalls(ThreadPoolExecutor pool) {
        action("submit", n -> futures.add(pool.submit(task(n))));
        action("submit with a result", n -> futures.add(pool.submit(nullIfNegative(n, () -> {}), n)));
        action("execute", n -> pool.execute(nullIfNegative(n, () -> Math.floorDiv(1, n))));
        query("cancel", n -> future(n).cancel(true));
        query("remove", n -> pool.remove((Runnable) future(n)));
        action("purge", n -> pool.purge());
        query(
                "timed invokeAll",
                n -> pool.invokeAll(List.of(task(1)), 0, SECONDS).get(0).isCancelled());
        query("invokeAny of nothing", n -> pool.invokeAny(nullIfNegative(n, List.<Callable<Integer>>of())));
        query("prestartCoreThread", n -> pool.prestartCoreThread());
        action("setCorePoolSize", n -> pool.setCorePoolSize(n));
        action("timed setKeepAliveTime", n -> pool.setKeepAliveTime(n, SECONDS));
        action("allowCoreThreadTimeOut", n -> pool.allowCoreThreadTimeOut(n > 0));
        action("shutdown", n -> {
            if (n > 1) {
                pool.shutdown();
            }
        });
        query(
                "shutdownNow",
                n -> n < 3
                        ? ""
                        : pool.shutdownNow().stream()
                                .map(futures::indexOf)
                                .sorted()
                                .toList());
        query("timed awaitTermination", n -> pool.awaitTermination(0, SECONDS));
        query("phase", n -> List.of(pool.isShutdown(), pool.isTerminating(), pool.isTerminated()));
        query(
                "sizes",
                n -> List.of(
                        pool.getPoolSize(),
                        pool.getLargestPoolSize(),
                        pool.getQueue().size()));
        query("limits", n -> List.of(pool.getCorePoolSize(), pool.getMaximumPoolSize()));
    }

    final Future<?> future(int age) {
        return futures.get(futures.size() - 1 - Math.abs(age));
    }

    /** Lets the workers do what is left. */
    final Object drain(ThreadPoolExecutor pool) throws InterruptedException {
        pool.shutdown();
        gate.release();
        return List.of(
                pool.awaitTermination(1, HOURS),
                terminations,
                pool.getCompletedTaskCount(),
                pool.getActiveCount(),
                futures.stream()
                        .map(future -> outcomeOf(() -> future.get(0, SECONDS)))
                        .toList());
    }
}
