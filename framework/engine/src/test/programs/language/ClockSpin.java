// expect: right
// Time passes while a thread spins on the clock, so both spins end without anyone's help.
import java.util.concurrent.atomic.AtomicInteger;

public class ClockSpin {
    public static void main(String[] args) throws Exception {
        AtomicInteger done = new AtomicInteger();
        runAll(() -> {
            long begin = System.nanoTime();
            while (System.nanoTime() - begin < 2_000_000) {
                Thread.onSpinWait();
            }
            done.incrementAndGet();
        }, () -> {
            long deadline = System.currentTimeMillis() + 5;
            while (System.currentTimeMillis() < deadline) {
                Thread.yield();
            }
            done.incrementAndGet();
        });
        assert done.get() == 2;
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
