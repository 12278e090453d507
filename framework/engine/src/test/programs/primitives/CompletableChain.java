// expect: right
// Main joins the last stage, so the combination and its side effect are both done.
import java.util.concurrent.CompletableFuture;

public class CompletableChain {
    static volatile int stored;

    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> manual = new CompletableFuture<>();
        CompletableFuture<Integer> async = CompletableFuture.supplyAsync(() -> 2);
        CompletableFuture<Void> last = manual.exceptionally(failure -> 3)
                .thenCombine(async, Integer::sum)
                .thenAccept(sum -> stored = sum);
        Thread failer = spawn(() -> manual.completeExceptionally(new IllegalStateException()));
        last.join();
        int seen = stored;
        failer.join();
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
