// expect: violation
// Main joins only the sources, so the dependent stage may not have run yet.
import java.util.concurrent.CompletableFuture;

public class CompletableChainBroken {
    static volatile int stored;

    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> manual = new CompletableFuture<>();
        CompletableFuture<Integer> async = CompletableFuture.supplyAsync(() -> 2);
        CompletableFuture<Void> last = manual.exceptionally(failure -> 3)
                .thenCombine(async, Integer::sum)
                .thenAccept(sum -> stored = sum);
        Thread failer = spawn(() -> manual.completeExceptionally(new IllegalStateException()));
        async.join();
        manual.handle((value, failure) -> 0).join();
        int seen = stored;
        failer.join();
        last.join();
        assert seen == 5;
    }

    static Thread spawn(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        thread.start();
        return thread;
    }

    interface Task {
        void run() throws Exception;
    }
}
