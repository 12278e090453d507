import static java.util.concurrent.TimeUnit.HOURS;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;

/** A small pool with each kind of queue and of rejection. */
final class ThreadPoolCalls extends PoolCalls {
    private final ThreadPoolExecutor pool;

    ThreadPoolCalls(int variant) {
        BlockingQueue<Runnable> queue = variant == 0 ? new SynchronousQueue<>() : new ArrayBlockingQueue<>(2);
        pool = new ThreadPoolExecutor(variant % 2, 2, 1, HOURS, queue, this::gated, rejection(variant)) {
            @Override
            protected void terminated() {
                terminations.incrementAndGet();
            }
        };
        poolCalls(pool);
        action("setMaximumPoolSize", n -> pool.setMaximumPoolSize(n));
        query("prestartAllCoreThreads", n -> pool.prestartAllCoreThreads());
    }

    @Override
    Object finish() throws InterruptedException {
        return drain(pool);
    }

    private static RejectedExecutionHandler rejection(int variant) {
        return switch (variant) {
            case 3 -> new ThreadPoolExecutor.CallerRunsPolicy();
            case 4 -> new ThreadPoolExecutor.DiscardPolicy();
            case 5 -> new ThreadPoolExecutor.DiscardOldestPolicy();
            default -> new ThreadPoolExecutor.AbortPolicy();
        };
    }
}
