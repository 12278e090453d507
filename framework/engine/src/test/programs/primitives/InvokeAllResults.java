// expect: right
// invokeAll returns when all tasks are done, with the futures in the order of the tasks.
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

public class InvokeAllResults {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicInteger tickets = new AtomicInteger();
        List<Callable<Integer>> tasks =
                List.of(() -> 10 + tickets.incrementAndGet(), () -> 20 + tickets.incrementAndGet());
        List<Future<Integer>> futures = pool.invokeAll(tasks);
        pool.shutdown();
        assert futures.get(0).isDone() && futures.get(1).isDone();
        assert futures.get(0).get() / 10 == 1 && futures.get(0).get() + futures.get(1).get() == 33;
    }
}
