// expect: deadlock
// The executor is never shut down, so its idle worker keeps the program alive for ever.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class SingleExecutorOrderBroken {
    static final ExecutorService executor = Executors.newSingleThreadExecutor();
    static String order = "";

    public static void main(String[] args) throws Exception {
        executor.execute(() -> order += "a");
        executor.execute(() -> order += "b");
        String seen = executor.submit(() -> order).get();
        assert seen.equals("ab");
    }
}
