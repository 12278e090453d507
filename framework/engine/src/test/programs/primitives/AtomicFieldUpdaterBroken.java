// expect: violation
// One thread increments the volatile field directly and can overwrite the updater's change.
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

public class AtomicFieldUpdaterBroken {
    static final AtomicIntegerFieldUpdater<AtomicFieldUpdaterBroken> HITS =
            AtomicIntegerFieldUpdater.newUpdater(AtomicFieldUpdaterBroken.class, "hits");

    volatile int hits;

    public static void main(String[] args) throws Exception {
        AtomicFieldUpdaterBroken page = new AtomicFieldUpdaterBroken();
        runAll(() -> HITS.incrementAndGet(page), () -> page.hits++);
        assert page.hits == 2;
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
