// expect: busy-wait
// If both threads raise their flags before either looks, each spins on the other for ever.
import java.util.concurrent.atomic.AtomicIntegerArray;

public class SpinStandoffBroken {
    static final AtomicIntegerArray wants = new AtomicIntegerArray(2);
    static int count;

    static void enter(int me) {
        wants.set(me, 1);
        while (wants.get(1 - me) == 1) {
            Thread.yield();
        }
        count++;
        wants.set(me, 0);
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> enter(0), () -> enter(1));
        assert count == 2;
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
