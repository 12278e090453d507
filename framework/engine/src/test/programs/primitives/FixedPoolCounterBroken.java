// expect: violation
// shutdown() does not wait for the tasks, so main can read the count too early.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

public class FixedPoolCounterBroken {
    public static void main(String[] args) throws Exception {
        AtomicInteger count = new AtomicInteger();
        ExecutorService pool = Executors.newFixedThreadPool(2);
        for (int i = 0; i < 3; i++) {
            pool.execute(count::incrementAndGet);
        }
        pool.shutdown();
        assert count.get() == 3;
    }
}
