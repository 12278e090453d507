package dev.arbitro.engine.model.task;

import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.VirtualTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The parts of {@link AbstractExecutorService} that wait, for an executor whose tasks are models. */
final class Invocations {
    private Invocations() {}

    static <T> List<Future<T>> all(Executor executor, Collection<? extends Callable<T>> tasks, Patience patience)
            throws InterruptedException {
        List<FutureTaskModel<T>> futures = new ArrayList<>();
        tasks.forEach(task -> futures.add(new FutureTaskModel<>(task)));
        VirtualTime time = Execution.current().time();
        long start = time.now();
        boolean allDone = false;
        try {
            if (patience.nanos() == 0) {
                return new ArrayList<>(futures);
            }
            futures.forEach(executor::execute);
            for (FutureTaskModel<T> future : futures) {
                if (!future.awaitDone(patience.after(time.now() - start))) {
                    return new ArrayList<>(futures);
                }
            }
            allDone = true;
            return new ArrayList<>(futures);
        } finally {
            if (!allDone) {
                futures.forEach(future -> future.cancel(true));
            }
        }
    }

    static <T> T any(Executor executor, Collection<? extends Callable<T>> tasks, Patience patience)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (tasks.isEmpty()) {
            throw new IllegalArgumentException();
        }
        CompletionService<T> completions = new CompletionServiceModel<>(executor);
        List<Future<T>> futures = new ArrayList<>();
        VirtualTime time = Execution.current().time();
        long start = time.now();
        try {
            tasks.forEach(task -> futures.add(completions.submit(task)));
            for (int left = futures.size(); ; left--) {
                Future<T> done =
                        completions.poll(patience.after(time.now() - start).nanos(), TimeUnit.NANOSECONDS);
                if (done == null) {
                    throw new TimeoutException();
                }
                try {
                    return done.get();
                } catch (ExecutionException failure) {
                    if (left == 1) {
                        throw failure;
                    }
                }
            }
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
    }
}
