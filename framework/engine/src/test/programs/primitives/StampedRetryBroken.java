// expect: busy-wait
// The write lock is never given up, so the loop that tries for it spins for ever.
import java.util.concurrent.locks.StampedLock;

public class StampedRetryBroken {
    public static void main(String[] args) throws Exception {
        StampedLock lock = new StampedLock();
        lock.writeLock();
        while (lock.tryWriteLock() == 0) {
            Thread.onSpinWait();
        }
    }
}
