import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** A read-write lock, fair or not, and the condition of its write lock. */
final class ReadWriteLockCalls extends LockCalls {
    ReadWriteLockCalls(int variant) {
        ReentrantReadWriteLock lock = new ReentrantReadWriteLock(variant % 2 == 0);
        Condition condition = lock.writeLock().newCondition();
        lockCalls("read", lock.readLock());
        lockCalls("write", lock.writeLock());
        conditionCalls(condition);
        query("read holds", n -> List.of(lock.getReadHoldCount(), lock.getReadLockCount()));
        query(
                "write holds",
                n -> List.of(lock.getWriteHoldCount(), lock.writeLock().getHoldCount()));
        query("owner", n -> List.of(lock.isWriteLocked(), lock.isWriteLockedByCurrentThread()));
        query("toString", n -> stateIn(lock) + stateIn(lock.readLock()) + stateIn(lock.writeLock()));
        query("queue", n -> List.of(lock.hasQueuedThreads(), lock.getQueueLength(), lock.isFair()));
        query("hasWaiters", n -> lock.hasWaiters(nullIfNegative(n, condition)));
    }
}
