// expect: right
// One worker runs the tasks in order, and the shutdown lets it end.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class SingleExecutorOrder {
    static final ExecutorService executor = Executors.newSingleThreadExecutor();
    static String order = "";

    public static void main(String[] args) throws Exception {
        executor.execute(() -> order += "a");
        executor.execute(() -> order += "b");
        String seen = executor.submit(() -> order).get();
        executor.shutdown();
        assert seen.equals("ab");
    }
}
