import java.util.concurrent.locks.LockSupport;

/** Parking, always with a reason to return. */
final class ParkingCalls extends Specimen {
    ParkingCalls(int variant) {
        blockingAction("park", n -> LockSupport.park());
        blockingAction("park with a blocker", n -> LockSupport.park("blocker"));
        blockingAction("parkNanos", n -> LockSupport.parkNanos(Long.MAX_VALUE));
        action("parkNanos, expired", n -> LockSupport.parkNanos("blocker", Math.min(n, 0)));
        action("parkUntil", n -> LockSupport.parkUntil(1));
        action("unpark", n -> LockSupport.unpark(nullIfNegative(n, new Thread())));
        action("unpark, then park", n -> {
            LockSupport.unpark(Thread.currentThread());
            LockSupport.park();
        });
        query("getBlocker", n -> LockSupport.getBlocker(nullIfNegative(n, Thread.currentThread())));
        query("setCurrentBlocker", n -> {
            LockSupport.setCurrentBlocker(n);
            Object blocker = LockSupport.getBlocker(Thread.currentThread());
            LockSupport.setCurrentBlocker(null);
            return blocker;
        });
    }
}
