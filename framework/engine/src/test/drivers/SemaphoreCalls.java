import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.Semaphore;

/** A semaphore, fair or not, that may start in debt. */
final class SemaphoreCalls extends Specimen {
    private static final class Reducible extends Semaphore {
        Reducible(int permits, boolean fair) {
            super(permits, fair);
        }

        void reduce(int permits) {
            reducePermits(permits);
        }
    }

    SemaphoreCalls(int variant) {
        Reducible semaphore = new Reducible(variant / 2 - 1, variant % 2 == 0);
        blockingAction("acquire", n -> semaphore.acquire());
        blockingAction("acquire(n)", n -> semaphore.acquire(n));
        action("acquireUninterruptibly", n -> {
            if (semaphore.availablePermits() >= n) {
                semaphore.acquireUninterruptibly(n);
            }
        });
        query("tryAcquire", n -> semaphore.tryAcquire());
        query("tryAcquire(n)", n -> semaphore.tryAcquire(n));
        query("timed tryAcquire", n -> semaphore.tryAcquire(0, nullIfNegative(n, SECONDS)));
        query("timed tryAcquire(n)", n -> semaphore.tryAcquire(n, -1, SECONDS));
        action("release", n -> semaphore.release());
        action("release(n)", n -> semaphore.release(n));
        action("reducePermits", n -> semaphore.reduce(n));
        query("drainPermits", n -> semaphore.drainPermits());
        query("state", n -> List.of(semaphore.availablePermits(), semaphore.isFair(), stateIn(semaphore)));
        query("queue", n -> List.of(semaphore.hasQueuedThreads(), semaphore.getQueueLength()));
    }
}
