// expect: right
// Fifty writers and the one reader all handle the pair under the same lock.
import java.util.Arrays;

public class TornPair50 {
    static final int WRITERS = 50;
    static volatile int width;
    static volatile int height;

    static synchronized void resize() {
        width = 4;
        height = 3;
    }

    static synchronized void inspect() {
        assert width == 0 || height == 3;
    }

    public static void main(String[] args) throws Exception {
        Task[] tasks = new Task[WRITERS + 1];
        Arrays.fill(tasks, (Task) TornPair50::resize);
        tasks[WRITERS] = TornPair50::inspect;
        runAll(tasks);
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
