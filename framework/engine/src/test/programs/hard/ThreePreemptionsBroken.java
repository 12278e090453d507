// expect: violation
// Stage 5 needs the order A B A B A: four switches, of which only the last is free.
import java.util.concurrent.atomic.AtomicInteger;

public class ThreePreemptionsBroken {
    static final AtomicInteger stage = new AtomicInteger();

    static void advance(int... stages) {
        for (int from : stages) {
            stage.compareAndSet(from, from + 1);
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> advance(0, 2, 4), () -> advance(1, 3));
        assert stage.get() != 5;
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
