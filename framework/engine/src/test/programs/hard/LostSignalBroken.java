// expect: deadlock
// The last of eight workers can finish between main's check and its announcement, and then signals nobody.
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LostSignalBroken {
    static final int WORKERS = 8;
    static final Lock lock = new ReentrantLock();
    static final Condition allDone = lock.newCondition();
    static final AtomicInteger pending = new AtomicInteger(WORKERS);
    static volatile boolean someoneWaits;

    static void finish() {
        if (pending.decrementAndGet() == 0 && someoneWaits) {
            lock.lock();
            allDone.signalAll();
            lock.unlock();
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < WORKERS; i++) {
            spawn(LostSignalBroken::finish);
        }
        lock.lock();
        while (pending.get() > 0) {
            someoneWaits = true;
            allDone.await();
        }
        lock.unlock();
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
