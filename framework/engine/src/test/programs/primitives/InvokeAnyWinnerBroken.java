// expect: violation
// invokeAny may return the result of either task that succeeds, not only the first listed.
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class InvokeAnyWinnerBroken {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Callable<String> failing = () -> {
            throw new IllegalStateException("mirror down");
        };
        List<Callable<String>> tasks = List.of(() -> "a", failing, () -> "b");
        String winner = pool.invokeAny(tasks);
        pool.shutdown();
        assert winner.equals("a");
    }
}
