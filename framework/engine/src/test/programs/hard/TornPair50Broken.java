// expect: violation
// The reader fails only if it runs after some writer's first store and before any writer's second.
import java.util.Arrays;

public class TornPair50Broken {
    static final int WRITERS = 50;
    static volatile int width;
    static volatile int height;

    static void resize() {
        width = 4;
        height = 3;
    }

    static void inspect() {
        assert width == 0 || height == 3;
    }

    public static void main(String[] args) throws Exception {
        Task[] tasks = new Task[WRITERS + 1];
        Arrays.fill(tasks, (Task) TornPair50Broken::resize);
        tasks[WRITERS] = TornPair50Broken::inspect;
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
