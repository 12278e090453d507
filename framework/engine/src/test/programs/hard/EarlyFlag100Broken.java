// expect: violation
// The reader, started amid 100 writers, fails only between the first flag store and the first text store.
import java.util.Arrays;

public class EarlyFlag100Broken {
    static final int WRITERS = 100;
    static boolean loaded;
    static String text;

    static void load() {
        loaded = true;
        text = "hello";
    }

    static void show() {
        assert !loaded || text != null;
    }

    public static void main(String[] args) throws Exception {
        Task[] tasks = new Task[WRITERS + 1];
        Arrays.fill(tasks, (Task) EarlyFlag100Broken::load);
        tasks[WRITERS / 2] = EarlyFlag100Broken::show;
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
