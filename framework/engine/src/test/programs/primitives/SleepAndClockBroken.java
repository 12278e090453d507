// expect: violation
// A sleep does not make sure that the other thread has run.
import java.util.concurrent.TimeUnit;

public class SleepAndClockBroken {
    static volatile boolean ready;

    public static void main(String[] args) throws Exception {
        Thread worker = spawn(() -> ready = true);
        long before = System.nanoTime();
        Thread.sleep(100);
        assert System.nanoTime() - before >= TimeUnit.MILLISECONDS.toNanos(90);
        assert ready;
        worker.join();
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
