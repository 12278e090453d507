// expect: right
// A signal moves its waiter into the queue, so a fair synchronizer serves it before a later arrival.
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;

public class OwnSyncSignalOrder {
    static boolean signalled;
    static boolean served;

    static class FairMutex extends AbstractQueuedSynchronizer {
        @Override
        protected boolean tryAcquire(int unused) {
            return !hasQueuedPredecessors() && compareAndSetState(0, 1);
        }

        @Override
        protected boolean tryRelease(int unused) {
            setState(0);
            return true;
        }

        @Override
        protected boolean isHeldExclusively() {
            return getState() == 1;
        }
    }

    public static void main(String[] args) throws Exception {
        FairMutex mutex = new FairMutex();
        Condition ready = mutex.new ConditionObject();
        mutex.acquire(1);
        Thread signaller = spawn(() -> {
            mutex.acquire(1);
            signalled = true;
            ready.signal();
            mutex.release(1);
            mutex.acquire(1);
            assert served;
            mutex.release(1);
        });
        while (!signalled) {
            ready.await();
        }
        served = true;
        mutex.release(1);
        signaller.join();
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
