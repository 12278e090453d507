// expect: right
// invokeAny returns the result of some task that did not throw.
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class InvokeAnyWinner {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Callable<String> failing = () -> {
            throw new IllegalStateException("mirror down");
        };
        List<Callable<String>> tasks = List.of(() -> "a", failing, () -> "b");
        String winner = pool.invokeAny(tasks);
        pool.shutdown();
        assert winner.equals("a") || winner.equals("b");
    }
}
