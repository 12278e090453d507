// expect: violation
// The stamp is validated before the fields are read, so the pair can be torn.
import java.util.concurrent.locks.StampedLock;

public class StampedOptimisticBroken {
    static final StampedLock lock = new StampedLock();
    static int x;
    static int y;

    public static void main(String[] args) throws Exception {
        Thread writer = spawn(() -> {
            long stamp = lock.writeLock();
            x = 1;
            y = 1;
            lock.unlockWrite(stamp);
        });
        long stamp = lock.tryOptimisticRead();
        boolean valid = lock.validate(stamp);
        int difference = x - y;
        if (!valid) {
            stamp = lock.readLock();
            difference = x - y;
            lock.unlockRead(stamp);
        }
        writer.join();
        assert difference == 0;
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
