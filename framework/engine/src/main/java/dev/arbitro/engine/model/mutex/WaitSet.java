package dev.arbitro.engine.model.mutex;

import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.problem.Names;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.RunLocal;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.WaitLimit;
import dev.arbitro.engine.scheduler.WakeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** The threads that wait on a monitor or a condition. */
@Fingerprinted("Each waiter's pending step says whether it sleeps, and its place in line.")
public final class WaitSet {
    @Fingerprinted("The thread sees whether it was signalled.")
    private static final class Waiter {
        final ScheduledThread thread;

        boolean asleep;
        boolean signalled;

        Waiter(ScheduledThread thread) {
            this.thread = thread;
        }
    }

    private static final RunLocal<AtomicBoolean> WAKES_ALL = new RunLocal<>(run -> new AtomicBoolean());

    private final Execution run = Execution.current();
    private final ExclusiveLock lock;
    private final Object visible;
    private final boolean inOrder;
    private final List<Waiter> waiters = new ArrayList<>();
    private long tickets;

    /** A condition wakes its waiters {@code inOrder}; a monitor may wake any. */
    public WaitSet(ExclusiveLock lock, Object visible, boolean inOrder) {
        this.lock = lock;
        this.visible = visible;
        this.inOrder = inOrder;
    }

    /** An experiment for a diagnosis: in this run, every signal wakes all waiters. */
    public static void wakeAllFromNowOn() {
        WAKES_ALL.get().set(true);
    }

    /** Gives up the lock, waits, and takes the lock back. */
    public WakeReason await(String call, WaitLimit limit) {
        lock.checkHeld();
        ScheduledThread me = run.me();
        run.fingerprint().see(me.isInterrupted() ? 1 : 0);
        if (limit.interruptible() && me.isInterrupted()) {
            me.asResource().acquireEdge();
            return WakeReason.INTERRUPTED;
        }
        Waiter waiter = new Waiter(me);
        waiters.add(waiter);
        String action = actionOf(call);
        if (run.tracing().isDiagnosed()) {
            run.tracing().tell(observer -> observer.waits(visible));
        }
        int holds = lock.releaseAll(action);
        WakeReason wake = waiter.signalled ? WakeReason.READY : sleep(waiter, action, limit);
        if (!waiter.signalled) {
            waiters.remove(waiter);
            if (wake == WakeReason.READY) {
                run.tracing().note(lock.resource(), "nobody woke it: the wake-up is spurious");
                run.tracing().tell(Observer::wokeSpuriously);
            }
        }
        run.fingerprint().see(waiter.signalled ? 1 : 0);
        lock.retake(holds);
        return waiter.signalled ? WakeReason.READY : wake;
    }

    /** Returns how many threads it woke. */
    public int signal(String call, boolean toAll) {
        boolean all = toAll || (waiters.size() > 1 && WAKES_ALL.get().get());
        lock.checkHeld();
        lock.beforeSignal();
        int count = all ? waiters.size() : Math.min(1, waiters.size());
        int first = all || inOrder ? 0 : run.choose(Choice.WAITER, waiters.size());
        List<Waiter> woken = waiters.subList(first, first + count);
        if (run.tracing().isDiagnosed()) {
            run.tracing()
                    .tell(observer -> observer.signalled(
                            visible,
                            threadsOf(woken.stream()),
                            threadsOf(waiters.stream().filter(waiter -> !woken.contains(waiter)))));
        }
        if (run.tracing().isStepTraced()) {
            describe(call, woken);
        } else {
            run.tracing().note(lock.resource(), call);
        }
        run.touch(lock.resource());
        for (Waiter waiter : woken) {
            waiter.signalled = true;
            lock.signalled(waiter.thread);
            if (waiter.asleep) {
                run.wake(waiter.thread);
            }
        }
        woken.clear();
        return count;
    }

    boolean isEmpty() {
        return waiters.isEmpty();
    }

    public List<ScheduledThread> inspect(String call) {
        lock.checkHeld();
        run.inspect(lock.resource(), actionOf(call));
        run.fingerprint().see(waiters.size());
        return waiters.stream().map(waiter -> waiter.thread).toList();
    }

    private WakeReason sleep(Waiter waiter, String action, WaitLimit limit) {
        Operation operation = Operation.write(lock.resource(), action)
                .needs(lock.freeLevel())
                .limitedBy(limit)
                .waiting()
                .inLine(inOrder ? ++tickets : 1);
        if (!lock.allowsSpuriousWakeUps()
                || !run.clock().mayEndSpuriously(limit)
                || run.choose(Choice.SPURIOUS_WAKE_UP, 2) == 0) {
            operation.untilWoken();
        }
        waiter.asleep = true;
        return run.await(operation);
    }

    private void describe(String call, List<Waiter> woken) {
        List<String> left = namesOf(waiters.stream().filter(waiter -> !woken.contains(waiter)));
        String who = woken.isEmpty() ? "nobody" : Names.list(namesOf(woken.stream()));
        run.tracing()
                .note(
                        lock.resource(),
                        actionOf(call) + " wakes " + who + (left.isEmpty() ? "" : ", not " + Names.list(left)));
    }

    private static List<ScheduledThread> threadsOf(Stream<Waiter> waiters) {
        return waiters.map(waiter -> waiter.thread).toList();
    }

    private static List<String> namesOf(Stream<Waiter> waiters) {
        return waiters.map(waiter -> waiter.thread.name()).toList();
    }

    /** A condition is named apart from its lock, which is the resource. */
    private String actionOf(String call) {
        return run.tracing().callOn(visible, call);
    }
}
