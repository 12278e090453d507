import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The pools that {@code Executors} makes, with workers that run. Every call waits for its tasks. */
final class ExecutorCalls extends Specimen {
    private final ExecutorService pool;

    ExecutorCalls(int variant) {
        pool = switch (variant) {
            case 0 -> Executors.newSingleThreadExecutor();
            case 1 -> Executors.newCachedThreadPool();
            case 2 -> Executors.newScheduledThreadPool(2);
            case 3 -> Executors.newSingleThreadScheduledExecutor();
            default -> Executors.newFixedThreadPool(2);
        };
        CompletionService<Integer> completions = new ExecutorCompletionService<>(pool);
        undisturbed("submit", n -> pool.submit(task(n)).get());
        undisturbed(
                "invokeAll",
                n -> pool.invokeAll(List.of(task(1), task(n))).get(1).get());
        undisturbed(
                "timed invokeAll",
                n -> pool.invokeAll(List.of(task(1), task(n)), 1, HOURS).get(1).get());
        undisturbed("invokeAny", n -> pool.invokeAny(List.of(task(0), task(n))));
        undisturbed("timed invokeAny", n -> pool.invokeAny(List.of(task(n), task(0)), 1, HOURS));
        undisturbed("completion", n -> completions.submit(task(n)) == completions.take());
        query("poll", n -> completions.poll());
        query("timed poll", n -> completions.poll(0, SECONDS));
        blockingQuery("take", n -> completions.take());
        action("shutdown", n -> {
            if (n == 3) {
                pool.shutdown();
            }
        });
    }

    @Override
    Object finish() throws InterruptedException {
        pool.shutdown();
        return pool.awaitTermination(1, HOURS);
    }
}
