// expect: deadlock
// reset() tells only the parties that already wait, so one that arrives later waits for ever.
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;

public class BarrierBreakageBroken {
    static final CyclicBarrier barrier = new CyclicBarrier(3);
    static final AtomicInteger interrupted = new AtomicInteger();
    static final AtomicInteger broken = new AtomicInteger();

    static void meet() {
        try {
            barrier.await();
        } catch (InterruptedException e) {
            interrupted.incrementAndGet();
        } catch (BrokenBarrierException e) {
            broken.incrementAndGet();
        }
    }

    public static void main(String[] args) throws Exception {
        Thread a = spawn(BarrierBreakageBroken::meet);
        Thread b = spawn(BarrierBreakageBroken::meet);
        barrier.reset();
        a.join();
        b.join();
        assert interrupted.get() == 0 && broken.get() == 2;
    }

    static Thread spawn(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        thread.start();
        return thread;
    }

    interface Task {
        void run() throws Exception;
    }
}
