// expect: violation
// Main expects exactly two ticks, but a third can come before the cancel.
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

public class ScheduledTicksBroken {
    public static void main(String[] args) throws Exception {
        ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);
        AtomicInteger ticks = new AtomicInteger();
        CountDownLatch two = new CountDownLatch(2);
        ScheduledFuture<?> ticker = timer.scheduleWithFixedDelay(() -> {
            ticks.incrementAndGet();
            two.countDown();
        }, 0, 10, TimeUnit.MILLISECONDS);
        two.await();
        ticker.cancel(false);
        int seen = timer.schedule(ticks::get, 5, TimeUnit.MILLISECONDS).get();
        timer.shutdown();
        assert seen == 2;
    }
}
