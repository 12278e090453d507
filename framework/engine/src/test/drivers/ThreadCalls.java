import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.Semaphore;

/** A thread that is new, or alive behind a gate, or has ended. */
final class ThreadCalls extends Specimen {
    private final Semaphore gate = new Semaphore(0);
    private final Thread thread = new Thread(gate::acquireUninterruptibly, "subject");

    ThreadCalls(int variant) {
        action("start", n -> thread.start());
        undisturbed("end", n -> thread.isAlive() ? finish() : "");
        // A waiting thread clears its flag for a while, so only one that is not alive has a certain answer.
        action("interrupt", n -> {
            if (!thread.isAlive()) {
                thread.interrupt();
            }
        });
        query("isInterrupted", n -> thread.isAlive() ? "" : thread.isInterrupted());
        query("getState", n -> thread.isAlive() ? "alive" : thread.getState());
        blockingAction("join", n -> thread.join());
        blockingAction("join(millis, nanos)", n -> thread.join(n, variant == 0 ? -1 : 0));
        action("timed timedJoin", n -> SECONDS.timedJoin(thread, 0));
        action("setDaemon", n -> thread.setDaemon(n > 0));
        action("setName", n -> thread.setName(nullIfNegative(n, "name " + n)));
        query("settings", n -> List.of(thread.isDaemon(), thread.getName()));
        query("what a child inherits", n -> {
            Thread.currentThread().setPriority(n);
            Thread child = new Thread();
            Thread.currentThread().setPriority(Thread.NORM_PRIORITY);
            return List.of(child.getPriority(), child.isDaemon());
        });
        query("interrupted", n -> Thread.interrupted());
        query("own flag", n -> Thread.currentThread().isInterrupted());
        query("own state", n -> Thread.currentThread().getState());
        action("sleep", n -> Thread.sleep(Math.min(n, 0)));
        blockingAction("long sleep", n -> Thread.sleep(1_000_000, n));
        action("TimeUnit.sleep", n -> SECONDS.sleep(Math.min(n, 0)));
    }

    @Override
    Object finish() throws InterruptedException {
        gate.release();
        thread.join();
        return thread.getState();
    }
}
