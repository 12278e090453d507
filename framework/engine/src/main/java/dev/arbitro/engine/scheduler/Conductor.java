package dev.arbitro.engine.scheduler;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs searches on the cheapest carriers that work for the program, since the hand-off is much of a step's cost. */
public final class Conductor {
    private static Carriers carriers = Coroutines.ifAvailable().orElseGet(ThreadPool::cheapest);

    private Conductor() {}

    public static <T> T conduct(Supplier<T> search) {
        FutureTask<T> task = new FutureTask<>(search::get);
        carriers.newThread(task).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted during a search", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Pinned) {
                carriers = ThreadPool.thatNeverPins();
                return conduct(search);
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    static Carriers carriers() {
        return carriers;
    }

    /** A carrier could not be suspended. The search starts again on carriers that always can. */
    static final class Pinned extends RuntimeException {}
}
