import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.StampedLock;

/** A stamped lock and its views. Stamps are kept, so that calls get both current and stale ones. */
final class StampedLockCalls extends LockCalls {
    private final List<Long> stamps = new ArrayList<>(List.of(0L));

    StampedLockCalls(int variant) {
        StampedLock lock = new StampedLock();
        lockCalls(
                "read view",
                variant % 2 == 0 ? lock.asReadLock() : lock.asReadWriteLock().readLock());
        lockCalls(
                "write view",
                variant % 2 == 0 ? lock.asWriteLock() : lock.asReadWriteLock().writeLock());
        query("same views", n -> lock.asReadLock() == lock.asReadLock() && lock.asWriteLock() == lock.asWriteLock());
        query("readLock", n -> lock.isWriteLocked() ? 0 : keep(lock.readLock()));
        query("writeLock", n -> lock.isWriteLocked() || lock.isReadLocked() ? 0 : keep(lock.writeLock()));
        blockingQuery("readLockInterruptibly", n -> lock.readLockInterruptibly());
        blockingQuery("writeLockInterruptibly", n -> lock.writeLockInterruptibly());
        query("tryReadLock", n -> keep(n > 0 ? lock.tryReadLock() : lock.tryReadLock(n, SECONDS)));
        query("tryWriteLock", n -> keep(n > 0 ? lock.tryWriteLock() : lock.tryWriteLock(n, SECONDS)));
        query("tryOptimisticRead", n -> keep(lock.tryOptimisticRead()));
        query("tryConvertToReadLock", n -> keep(lock.tryConvertToReadLock(stamp(n))));
        query("tryConvertToWriteLock", n -> keep(lock.tryConvertToWriteLock(stamp(n))));
        query("tryConvertToOptimisticRead", n -> keep(lock.tryConvertToOptimisticRead(stamp(n))));
        query("validate", n -> lock.validate(stamp(n)));
        action("unlock", n -> lock.unlock(stamp(n)));
        action("unlockRead", n -> lock.unlockRead(stamp(n)));
        action("unlockWrite", n -> lock.unlockWrite(stamp(n)));
        query("tryUnlockRead", n -> lock.tryUnlockRead());
        query("tryUnlockWrite", n -> lock.tryUnlockWrite());
        query("state", n -> List.of(lock.getReadLockCount(), stateIn(lock)));
    }

    private long keep(long stamp) {
        stamps.add(0, stamp);
        return stamp;
    }

    private long stamp(int age) {
        return stamps.get(Math.abs(age) % stamps.size());
    }
}
