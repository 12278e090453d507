import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Date;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;

/** The calls that all locks and conditions have in common. */
abstract class LockCalls extends Specimen {
    final void lockCalls(String name, Lock lock) {
        action(name + ".lock", n -> {
            if (lock.tryLock()) {
                lock.unlock();
                lock.lock();
            }
        });
        blockingAction(name + ".lockInterruptibly", n -> lock.lockInterruptibly());
        query(name + ".tryLock", n -> lock.tryLock());
        query(name + ".tryLock, timed", n -> lock.tryLock(0, nullIfNegative(n, SECONDS)));
        action(name + ".unlock", n -> lock.unlock());
        query(name + ".newCondition", n -> lock.newCondition() != null);
    }

    final void conditionCalls(Condition condition) {
        blockingAction("await", n -> condition.await());
        query("timed await", n -> condition.await(0, nullIfNegative(n, SECONDS)));
        query("awaitNanos", n -> condition.awaitNanos(Math.min(n, 0)) > 0);
        query("awaitUntil", n -> condition.awaitUntil(nullIfNegative(n, new Date(0))));
        action("signal", n -> condition.signal());
        action("signalAll", n -> condition.signalAll());
    }
}
