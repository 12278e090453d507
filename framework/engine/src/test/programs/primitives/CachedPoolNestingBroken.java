// expect: deadlock
// The pool is cut to one thread, which waits for an inner task that only it could run.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class CachedPoolNestingBroken {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(1);
        int result = pool.submit(() -> pool.submit(() -> 20).get() + 1).get();
        pool.shutdown();
        assert result == 21;
    }
}
