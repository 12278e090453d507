// expect: violation|exception|deadlock
// A test-then-set admits two owners: an update is lost, or signal() throws and the waiter is stranded.
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;

public class OwnExclusiveSyncBroken {
    static final class Mutex extends AbstractQueuedSynchronizer {
        final Condition changed = new ConditionObject();

        @Override
        protected boolean tryAcquire(int ignored) {
            if (getState() != 0) {
                return false;
            }
            setState(1);
            setExclusiveOwnerThread(Thread.currentThread());
            return true;
        }

        @Override
        protected boolean tryRelease(int ignored) {
            setExclusiveOwnerThread(null);
            setState(0);
            return true;
        }

        @Override
        protected boolean isHeldExclusively() {
            return getExclusiveOwnerThread() == Thread.currentThread();
        }
    }

    static final Mutex mutex = new Mutex();
    static int count;
    static boolean begun;

    static void increment() {
        mutex.acquire(1);
        count++;
        begun = true;
        mutex.changed.signal();
        mutex.release(1);
    }

    public static void main(String[] args) throws Exception {
        Thread a = spawn(OwnExclusiveSyncBroken::increment);
        Thread b = spawn(OwnExclusiveSyncBroken::increment);
        mutex.acquire(1);
        while (!begun) {
            mutex.changed.await();
        }
        count++;
        mutex.release(1);
        a.join();
        b.join();
        assert count == 3;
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
