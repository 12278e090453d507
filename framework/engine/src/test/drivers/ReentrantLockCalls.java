import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** A reentrant lock, fair or not, and its condition. */
final class ReentrantLockCalls extends LockCalls {
    ReentrantLockCalls(int variant) {
        ReentrantLock lock = new ReentrantLock(variant % 2 == 0);
        Condition own = lock.newCondition();
        Condition foreign = new ReentrantLock().newCondition();
        lockCalls("lock", lock);
        conditionCalls(own);
        query("holds", n -> List.of(lock.getHoldCount(), lock.isHeldByCurrentThread(), lock.isLocked()));
        query("toString", n -> stateIn(lock));
        query("queue", n -> List.of(lock.hasQueuedThreads(), lock.getQueueLength(), lock.isFair()));
        query("hasQueuedThread", n -> lock.hasQueuedThread(nullIfNegative(n, Thread.currentThread())));
        query("hasWaiters", n -> lock.hasWaiters(nullIfNegative(n, n == 0 ? foreign : own)));
        query("getWaitQueueLength", n -> lock.getWaitQueueLength(nullIfNegative(n, n == 0 ? foreign : own)));
    }
}
