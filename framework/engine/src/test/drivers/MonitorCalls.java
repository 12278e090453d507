import static java.util.concurrent.TimeUnit.SECONDS;

/** A monitor. The argument says how many times the caller holds it. */
final class MonitorCalls extends Specimen {
    private final Object monitor = new Object();

    MonitorCalls(int variant) {
        blockingAction("wait", n -> holding(n, depth -> monitor.wait()));
        blockingAction("wait(millis)", n -> holding(n, depth -> monitor.wait(variant - 1)));
        action("wait(0, nanos)", n -> holding(n, depth -> monitor.wait(0, variant == 0 ? 1 : 1_000_000)));
        action("timedWait", n -> holding(n, depth -> SECONDS.timedWait(monitor, 0)));
        action("notify", n -> holding(n, depth -> monitor.notify()));
        action("notifyAll", n -> holding(n, depth -> monitor.notifyAll()));
        query("holdsLock", n -> Thread.holdsLock(nullIfNegative(n, monitor)));
        query("holdsLock inside", n -> {
            synchronized (nullIfNegative(n, monitor)) {
                return Thread.holdsLock(monitor);
            }
        });
    }

    private void holding(int times, Action body) throws Exception {
        if (times <= 0) {
            body.act(times);
            return;
        }
        synchronized (monitor) {
            holding(times - 1, body);
        }
    }
}
