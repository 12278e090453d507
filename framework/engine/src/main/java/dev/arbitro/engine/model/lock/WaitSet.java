package dev.arbitro.engine.model.lock;

import dev.arbitro.engine.model.thread.ThreadModel;
import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Names;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Wake;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The threads that wait on a monitor or a condition. */
final class WaitSet {
    private static final class Waiter {
        final Actor actor;

        @Nullable
        Operation operation;

        boolean signalled;

        Waiter(Actor actor) {
            this.actor = actor;
        }
    }

    private final Execution run = Execution.current();
    private final Exclusive lock;
    private final Object visible;
    private final boolean inOrder;
    private final List<Waiter> waiters = new ArrayList<>();
    private long tickets;

    /** A condition wakes its waiters {@code inOrder}; a monitor may wake any. */
    WaitSet(Exclusive lock, Object visible, boolean inOrder) {
        this.lock = lock;
        this.visible = visible;
        this.inOrder = inOrder;
    }

    /** Gives up the lock, waits, and takes the lock back. */
    Wake await(String call, Patience patience) {
        lock.checkHeld();
        Actor me = run.me();
        run.me().view().see(me.isInterrupted() ? 1 : 0);
        if (patience.interruptible() && me.isInterrupted()) {
            run.acquire(me.lifeline());
            return Wake.INTERRUPTED;
        }
        Waiter waiter = new Waiter(me);
        waiters.add(waiter);
        String action = actionOf(call);
        int holds = lock.releaseAll(action);
        Wake wake = waiter.signalled ? Wake.READY : sleep(waiter, action, patience);
        if (!waiter.signalled) {
            waiters.remove(waiter);
            if (wake == Wake.READY) {
                run.note(lock.resource(), "nobody woke it: the wake-up is spurious");
            }
        }
        run.me().view().see(waiter.signalled ? 1 : 0);
        lock.retake(holds);
        return waiter.signalled ? Wake.READY : wake;
    }

    /** Returns how many threads it woke. */
    int signal(String call, boolean all) {
        lock.checkHeld();
        lock.beforeSignal();
        int count = all ? waiters.size() : Math.min(1, waiters.size());
        int first = all || inOrder ? 0 : run.choose(Choice.WAITER, waiters.size());
        List<Waiter> woken = waiters.subList(first, first + count);
        if (run.isTold()) {
            describe(call, woken);
        } else {
            run.note(lock.resource(), call);
        }
        run.touch(lock.resource());
        for (Waiter waiter : woken) {
            waiter.signalled = true;
            lock.signalled(waiter.actor);
            if (waiter.operation != null) {
                waiter.operation.inLine(0);
                run.wake(waiter.actor);
            }
        }
        woken.clear();
        return count;
    }

    boolean isEmpty() {
        return waiters.isEmpty();
    }

    List<Thread> inspect(String call) {
        lock.checkHeld();
        run.inspect(lock.resource(), actionOf(call));
        run.me().view().see(waiters.size());
        return waiters.stream()
                .<Thread>map(waiter -> ThreadModel.of(waiter.actor))
                .toList();
    }

    private Wake sleep(Waiter waiter, String action, Patience patience) {
        Operation operation = Operation.write(lock.resource(), action)
                .needs(lock.freeLevel())
                .with(patience)
                .waiting()
                .inLine(inOrder ? ++tickets : 1);
        if (!lock.allowsSpuriousWakeUps() || run.choose(Choice.SPURIOUS_WAKE_UP, 2) == 0) {
            operation.untilWoken();
        }
        waiter.operation = operation;
        return run.await(operation);
    }

    private void describe(String call, List<Waiter> woken) {
        List<String> left = namesOf(waiters.stream().filter(waiter -> !woken.contains(waiter)));
        String who = woken.isEmpty() ? "nobody" : Names.list(namesOf(woken.stream()));
        run.note(
                lock.resource(),
                actionOf(call) + " wakes " + who + (left.isEmpty() ? "" : ", not " + Names.list(left)));
    }

    private static List<String> namesOf(Stream<Waiter> waiters) {
        return waiters.map(waiter -> waiter.actor.name()).toList();
    }

    /** A condition is named apart from its lock, which is the resource. */
    private String actionOf(String call) {
        return run.isTraced() ? run.nameOf(visible) + "." + call : call;
    }
}
