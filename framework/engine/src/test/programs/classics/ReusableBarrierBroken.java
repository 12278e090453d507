// expect: deadlock
// Waiters watch the arrival count, which a fast thread raises again before they have seen zero.
import java.util.concurrent.atomic.AtomicInteger;

public class ReusableBarrierBroken {
    static final class Barrier {
        private int arrived;

        synchronized void pass() throws InterruptedException {
            if (++arrived == 2) {
                arrived = 0;
                notifyAll();
            }
            while (arrived != 0) {
                wait();
            }
        }
    }

    static final Barrier barrier = new Barrier();
    static final AtomicInteger arrivals = new AtomicInteger();

    static void work() throws InterruptedException {
        for (int round = 1; round <= 2; round++) {
            arrivals.incrementAndGet();
            barrier.pass();
            assert arrivals.get() >= 2 * round;
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(ReusableBarrierBroken::work, ReusableBarrierBroken::work);
    }

    static void runAll(Task... tasks) throws InterruptedException {
        Thread[] threads = new Thread[tasks.length];
        for (int i = 0; i < tasks.length; i++) {
            threads[i] = spawn(tasks[i]);
        }
        for (Thread thread : threads) {
            thread.join();
        }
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
