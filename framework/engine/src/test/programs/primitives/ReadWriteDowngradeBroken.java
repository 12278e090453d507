// expect: violation
// The write lock is freed before the read lock is taken, so the other writer can get in between.
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class ReadWriteDowngradeBroken {
    static final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    static int value;

    static void writeThenRead(int mine) {
        lock.writeLock().lock();
        value = mine;
        lock.writeLock().unlock();
        lock.readLock().lock();
        int seen = value;
        lock.readLock().unlock();
        assert seen == mine;
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> writeThenRead(1), () -> writeThenRead(2));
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
