import java.util.List;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

/** A program's own synchronizer: a positive state counts exclusive holds, a negative one shared holds. */
final class OwnSynchronizerCalls extends LockCalls {
    private static final class Sync extends AbstractQueuedSynchronizer {
        @Override
        protected boolean tryAcquire(int holds) {
            if (hasQueuedPredecessors() || !(isHeldExclusively() || getState() == 0)) {
                return false;
            }
            setExclusiveOwnerThread(Thread.currentThread());
            return compareAndSetState(getState(), getState() + holds);
        }

        @Override
        protected boolean tryRelease(int holds) {
            if (!isHeldExclusively()) {
                throw new IllegalMonitorStateException();
            }
            setState(getState() - holds);
            return getState() == 0;
        }

        @Override
        protected int tryAcquireShared(int holds) {
            return getState() <= 0 && compareAndSetState(getState(), getState() - holds) ? 1 : -1;
        }

        @Override
        protected boolean tryReleaseShared(int holds) {
            return getState() < 0 && compareAndSetState(getState(), getState() + holds);
        }

        @Override
        protected boolean isHeldExclusively() {
            return getState() > 0 && getExclusiveOwnerThread() == Thread.currentThread();
        }

        int state() {
            return getState();
        }
    }

    OwnSynchronizerCalls(int variant) {
        Sync sync = new Sync();
        AbstractQueuedSynchronizer.ConditionObject own = sync.new ConditionObject();
        AbstractQueuedSynchronizer.ConditionObject foreign = new Sync().new ConditionObject();
        conditionCalls(own);
        action("acquire", n -> {
            if (sync.state() == 0 || sync.isHeldExclusively()) {
                sync.acquire(1);
            }
        });
        action("acquireShared", n -> {
            if (sync.state() <= 0) {
                sync.acquireShared(1);
            }
        });
        blockingAction("acquireInterruptibly", n -> sync.acquireInterruptibly(1));
        blockingAction("acquireSharedInterruptibly", n -> sync.acquireSharedInterruptibly(1));
        query("tryAcquireNanos", n -> sync.tryAcquireNanos(1, 0));
        query("tryAcquireSharedNanos", n -> sync.tryAcquireSharedNanos(1, 0));
        query("release", n -> sync.release(1));
        query("releaseShared", n -> sync.releaseShared(1));
        query("owns", n -> sync.owns(nullIfNegative(n, n == 0 ? foreign : own)));
        query("hasWaiters", n -> sync.hasWaiters(nullIfNegative(n, n == 0 ? foreign : own)));
        query("isQueued", n -> sync.isQueued(nullIfNegative(n, Thread.currentThread())));
        query("getFirstQueuedThread", n -> sync.getFirstQueuedThread());
        query("queue", n -> List.of(sync.getQueueLength(), stateIn(sync)));
        query("modes", n -> List.of(sync.getExclusiveQueuedThreads(), sync.getSharedQueuedThreads()));
    }
}
