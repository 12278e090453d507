// expect: deadlock
// The cycle closes only if all eight threads hold their first lock at the same time.
import java.util.Arrays;

public class LockRingBroken {
    static final int SIZE = 8;
    static final Object[] locks = new Object[SIZE];
    static final int[] visits = new int[SIZE];

    static void visit(int id) {
        synchronized (locks[id]) {
            synchronized (locks[(id + 1) % SIZE]) {
                visits[id]++;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Task[] tasks = new Task[SIZE];
        for (int i = 0; i < SIZE; i++) {
            int id = i;
            locks[id] = new Object();
            tasks[id] = () -> visit(id);
        }
        runAll(tasks);
        assert Arrays.stream(visits).sum() == SIZE;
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
