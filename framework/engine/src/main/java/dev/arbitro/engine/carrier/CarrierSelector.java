package dev.arbitro.engine.carrier;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs searches on the cheapest carriers that work for the program, since the hand-off is much of a step's cost. */
public final class CarrierSelector {
    private static final Carriers CHEAPEST = Coroutines.ifAvailable().orElseGet(PooledThreads::cheapest);
    private static final Carriers NEVER_PINNED = PooledThreads.thatNeverPins();

    private static Carriers carriers = CHEAPEST;

    private CarrierSelector() {}

    /** Does a series of runs. It may be started a second time, so it must have no effect but its result. */
    public static <T> T search(Supplier<T> search) {
        FutureTask<T> task = new FutureTask<>(search::get);
        carriers.newThread(task).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted during a search", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Pinned) {
                carriers = NEVER_PINNED;
                return search(search);
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    /** Goes back to the cheapest carriers, so that a program that was pinned does not slow those after it. */
    public static void reset() {
        carriers = CHEAPEST;
    }

    public static Carriers carriers() {
        return carriers;
    }

    /** A carrier could not be suspended. The search starts again on carriers that always can. */
    public static final class Pinned extends RuntimeException {}
}
