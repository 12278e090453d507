// expect: right
// A task that finds worker and queue full is run by the caller.
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class BoundedPoolOverflow {
    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1),
                new ThreadPoolExecutor.CallerRunsPolicy());
        CountDownLatch done = new CountDownLatch(3);
        try {
            for (int i = 0; i < 3; i++) {
                pool.execute(done::countDown);
            }
            done.await();
        } finally {
            pool.shutdown();
        }
        assert pool.getLargestPoolSize() == 1;
    }
}
