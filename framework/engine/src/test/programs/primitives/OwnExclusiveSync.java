// expect: right
// The mutex is taken by compare-and-set, and its condition is awaited in a loop.
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;

public class OwnExclusiveSync {
    static final class Mutex extends AbstractQueuedSynchronizer {
        final Condition changed = new ConditionObject();

        @Override
        protected boolean tryAcquire(int ignored) {
            if (!compareAndSetState(0, 1)) {
                return false;
            }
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
        Thread a = spawn(OwnExclusiveSync::increment);
        Thread b = spawn(OwnExclusiveSync::increment);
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
