import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Delayed;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** A scheduled pool whose tasks are due at once, or in hours. */
final class ScheduledPoolCalls extends PoolCalls {
    private final ScheduledThreadPoolExecutor pool;
    private int decorated;

    ScheduledPoolCalls(int variant) {
        pool = new ScheduledThreadPoolExecutor(variant % 3, this::gated) {
            @Override
            protected void terminated() {
                terminations.incrementAndGet();
            }

            @Override
            protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task, RunnableScheduledFuture<V> future) {
                decorated++;
                return future;
            }
        };
        poolCalls(pool);
        action("schedule", n -> futures.add(pool.schedule(task(n), n - 1, HOURS)));
        action("scheduleAtFixedRate", n -> futures.add(pool.scheduleAtFixedRate(() -> {}, 1, n, HOURS)));
        action("scheduleWithFixedDelay", n -> futures.add(pool.scheduleWithFixedDelay(() -> {}, 1, n, HOURS)));
        query("isPeriodic", n -> ((RunnableScheduledFuture<?>) future(n)).isPeriodic());
        query("is due", n -> ((Delayed) future(n)).getDelay(SECONDS) <= 0);
        action("setRemoveOnCancelPolicy", n -> pool.setRemoveOnCancelPolicy(n > 0));
        action("keep delayed tasks", n -> pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(n > 0));
        action("keep periodic tasks", n -> pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(n > 0));
        query("decorated", n -> decorated);
    }

    @Override
    Object finish() throws InterruptedException {
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        pool.setContinueExistingPeriodicTasksAfterShutdownPolicy(false);
        return drain(pool);
    }
}
