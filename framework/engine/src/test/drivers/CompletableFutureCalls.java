import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** A growing graph of stages. Its executors run a task at once, or refuse it. */
final class CompletableFutureCalls extends Specimen {
    private final List<CompletableFuture<?>> stages = new ArrayList<>();
    private CompletableFuture<Integer> source = new CompletableFuture<>();

    CompletableFutureCalls(int variant) {
        Executor executor = variant > 0
                ? Runnable::run
                : task -> {
                    throw new RejectedExecutionException();
                };
        stages.add(source);
        action("new", n -> keep(source = new CompletableFuture<>()));
        query("complete", n -> source.complete(n));
        query(
                "completeExceptionally",
                n -> source.completeExceptionally(nullIfNegative(n, new IllegalStateException())));
        action("obtrudeValue", n -> source.obtrudeValue(n));
        query("cancel", n -> stage(n).cancel(true));
        action("completedFuture", n -> keep(CompletableFuture.completedFuture(nullIfNegative(n, n))));
        action("failedFuture", n -> keep(CompletableFuture.failedFuture(nullIfNegative(n, new Exception()))));
        action("supplyAsync", n -> keep(CompletableFuture.supplyAsync(nullIfNegative(n, () -> 12 / n), executor)));
        action("runAsync", n -> keep(CompletableFuture.runAsync(nullIfNegative(n, () -> {}), executor)));
        action("thenApply", n -> keep(source.thenApply(value -> value / n)));
        action("thenApplyAsync", n -> keep(stage(n).thenApplyAsync(value -> n, executor)));
        action("thenCompose", n -> keep(source.thenCompose(value -> stage(n))));
        action("thenCombine", n -> keep(source.thenCombine(stage(n), (first, second) -> first + "" + second)));
        action("handle", n -> keep(stage(n).handle((value, failure) -> failure == null ? value : failure.getClass())));
        action("copy", n -> keep(stage(n).minimalCompletionStage().toCompletableFuture()));
        action("allOf", n -> keep(CompletableFuture.allOf(source, nullIfNegative(n, stage(n)))));
        action("anyOf", n -> keep(CompletableFuture.anyOf(source, nullIfNegative(n, stage(n)))));
        query("delayedExecutor", n -> CompletableFuture.delayedExecutor(1, nullIfNegative(n, SECONDS)) != null);
        blockingQuery("get", n -> stage(n).get());
        query("timed get", n -> stage(n).get(0, SECONDS));
        query("join", n -> stage(n).isDone() ? stage(n).join() : "");
        undisturbed(
                "default executor",
                n -> CompletableFuture.supplyAsync(() -> 12 / n)
                        .thenApplyAsync(value -> -value)
                        .get());
        undisturbed(
                "orTimeout",
                n -> new CompletableFuture<>().orTimeout(0, SECONDS).get());
        undisturbed(
                "completeOnTimeout",
                n -> new CompletableFuture<>().completeOnTimeout(n, 0, SECONDS).get());
    }

    @Override
    Object finish() {
        return stages.stream()
                .map(stage -> outcomeOf(() -> stage.getNow(null)) + (stage.isCancelled() ? " cancelled" : ""))
                .toList();
    }

    private void keep(CompletableFuture<?> stage) {
        stages.add(0, stage);
    }

    private CompletableFuture<?> stage(int age) {
        return stages.get(Math.abs(age) % stages.size());
    }
}
