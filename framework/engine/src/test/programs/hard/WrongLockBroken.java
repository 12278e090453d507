// expect: violation
// One of 21 threads guards the stock with another lock, so an update can be lost.
import java.util.Arrays;

public class WrongLockBroken {
    static final int SUPPLIERS = 20;
    static final Object stockLock = new Object();
    static final Object priceLock = new Object();
    static int stock;

    static void add(Object lock) {
        synchronized (lock) {
            stock++;
        }
    }

    public static void main(String[] args) throws Exception {
        Task[] tasks = new Task[SUPPLIERS + 1];
        Arrays.fill(tasks, (Task) () -> add(stockLock));
        tasks[0] = () -> add(priceLock);
        runAll(tasks);
        assert stock == SUPPLIERS + 1;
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
