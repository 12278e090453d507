// expect: exception
// The third task can find worker and queue full: RejectedExecutionException.
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class BoundedPoolOverflowBroken {
    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1),
                new ThreadPoolExecutor.AbortPolicy());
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
