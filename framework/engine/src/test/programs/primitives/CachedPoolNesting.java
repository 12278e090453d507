// expect: right
// A cached pool finds another thread for the inner task that the outer one waits for.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class CachedPoolNesting {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        int result = pool.submit(() -> pool.submit(() -> 20).get() + 1).get();
        pool.shutdown();
        assert result == 21;
    }
}
