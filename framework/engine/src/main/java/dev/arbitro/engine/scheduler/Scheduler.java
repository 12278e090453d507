package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.scheduler.Operation.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps track of which threads can go on, and passes the turn to the one that the strategy picks. */
final class Scheduler {
    private final Execution run;
    private final Strategy strategy;
    private final @Nullable Observer observer;
    private final ReadySet ready = new ReadySet();

    /** What the current step may have changed. */
    private Resource[] touched = new Resource[4];

    private int touchedCount;

    private final Actors spinners = new Actors();
    private long worldSeenBySpinners;
    private final List<Actor> yielders = new ArrayList<>();
    private @Nullable Actor awaitingQuiet;
    private long stepAtLastStall;

    Scheduler(Execution run, Strategy strategy) {
        this.run = run;
        this.strategy = strategy;
        this.observer = run.setup().observer();
    }

    ReadySet ready() {
        return ready;
    }

    void admit(Actor started) {
        ready.set(started, true);
    }

    Wake await(Operation operation) {
        Actor me = run.me();
        endStep();
        announce(me, operation);
        // Most steps follow at once, and then no other thread needs to find this one at its resource.
        boolean queued = !me.isReady() || operation.ticket > 0;
        if (queued) {
            enqueue(me, operation);
        }
        if (run.ledger().step() > run.setup().limits().steps() * run.threads().shares()) {
            throw run.fail(Overrun.ofSteps(run));
        }
        Actor next = pick();
        if (next != me && !queued) {
            enqueue(me, operation);
            queued = true;
        }
        run.threads().switchTo(next);
        if (queued) {
            dequeue(me, operation);
        }
        withdraw(me, operation);
        return perform(me, operation);
    }

    /** Performs an operation as part of the current step. */
    Wake performAtOnce(Operation operation) {
        run.me().next = operation;
        if (observer != null) {
            observer.announced(run.me(), operation);
        }
        return perform(run.me(), operation);
    }

    /** Ends the running thread, and returns who goes on. */
    @Nullable
    Actor retire() {
        ready.set(run.me(), false);
        endStep();
        return pick();
    }

    void touch(Resource resource) {
        remember(resource);
        run.release(resource);
        strategy.touched(resource);
    }

    void settle() {
        for (int i = 0; i < touchedCount; i++) {
            Resource resource = touched[i];
            long state = resource.state();
            run.world().change(run.me(), (state - resource.settledState) * resource.id);
            resource.settledState = state;
        }
    }

    void refresh(Actor actor) {
        if (!actor.next.performed) {
            ready.set(actor, actor.canGoOn());
        }
    }

    /** The part of a thread's state that others change while it waits. */
    long waitingState(Actor actor) {
        Operation next = actor.next;
        Resource resource = next.resource();
        long ahead = 0;
        if (next.ticket > 0 && resource != null) {
            for (int i = 0; i < resource.pending.size(); i++) {
                long ticket = resource.pending.get(i).next.ticket;
                ahead += ticket > 0 && ticket < next.ticket ? 1 : 0;
            }
        }
        int flags =
                (actor.isReady() ? 1 : 0) + (next.dormant ? 2 : 0) + (next.expired ? 4 : 0) + (next.ticket > 0 ? 8 : 0);
        return Hash.of(flags, ahead, next.deadline);
    }

    private void endStep() {
        settle();
        if (observer != null) {
            observer.settled();
        }
        for (int i = 0; i < touchedCount; i++) {
            touched[i].touched = false;
            run.ledger().refreshed(touched[i].blockable.size());
            refresh(touched[i].blockable);
        }
        touchedCount = 0;
        if (spinners.size() > 0 && worldSeenBySpinners != run.world().fingerprint()) {
            refresh(spinners);
        }
        worldSeenBySpinners = run.world().fingerprint();
    }

    private void refresh(Actors actors) {
        for (int i = 0; i < actors.size(); i++) {
            refresh(actors.get(i));
        }
    }

    private void announce(Actor me, Operation operation) {
        me.next = operation;
        Patience patience = operation.patience();
        if (patience.timed() && patience.nanos() > 0) {
            operation.impatient = !run.setup().limits().keepsTime() && run.choose(Choice.EARLY_TIMEOUT, 2) == 1;
            run.time().start(me);
        }
        if (operation.role() == Role.SPIN) {
            spinners.add(me);
        } else if (operation.role() == Role.YIELD) {
            yielders.add(me);
        } else if (operation.role() == Role.QUIET) {
            awaitingQuiet = me;
        }
        boolean canGoOn = me.canGoOn();
        if (!canGoOn || operation.waits || operation.impatient) {
            me.habits().waits++;
        }
        ready.set(me, canGoOn);
        if (observer != null) {
            observer.announced(me, operation);
        }
    }

    private static void enqueue(Actor me, Operation operation) {
        Resource resource = operation.resource();
        if (resource != null) {
            resource.pending.add(me);
            if (operation.canBlock()) {
                resource.blockable.add(me);
            }
        }
    }

    private static void dequeue(Actor me, Operation operation) {
        Resource resource = operation.resource();
        if (resource != null) {
            resource.pending.remove(me);
            if (operation.canBlock()) {
                resource.blockable.remove(me);
            }
        }
    }

    private void withdraw(Actor me, Operation operation) {
        if (operation.patience().timed()) {
            run.time().stop(me);
        }
        if (operation.role() == Role.SPIN) {
            spinners.remove(me);
        }
    }

    private Wake perform(Actor me, Operation operation) {
        operation.performed = true;
        run.time().stepped(me);
        Wake wake = me.isWaitInterrupted() ? Wake.INTERRUPTED : operation.isOpen() ? Wake.READY : Wake.TIMED_OUT;
        if (wake == Wake.INTERRUPTED) {
            run.acquire(me.lifeline());
        } else if (wake == Wake.TIMED_OUT && operation.patience().nanos() > 0) {
            run.time().reach(operation.deadline);
            me.habits().timedOut(operation.role() == Role.SLEEP);
        }
        Resource resource = operation.resource();
        me.view().stepped(wake.ordinal() + (resource == null ? 0 : 3 * resource.state()));
        if (resource != null && operation.isWrite()) {
            remember(resource);
            if (operation.synchronises()) {
                run.acquireAndRelease(resource);
            }
        } else if (resource != null && operation.synchronises()) {
            run.acquire(resource);
        }
        if (observer != null) {
            observer.performed(me, operation, wake);
        }
        return wake;
    }

    private void remember(Resource resource) {
        resource.history = Hash.of(resource.history, run.me().view().seen());
        if (!resource.touched) {
            resource.touched = true;
            if (touchedCount == touched.length) {
                touched = Arrays.copyOf(touched, 2 * touchedCount);
            }
            touched[touchedCount++] = resource;
        }
    }

    /** Returns null when the run is over. */
    private @Nullable Actor pick() {
        if (ready.size() == 0) {
            if (!breakStall()) {
                run.fail(Stalemate.of(run));
                return null;
            }
        } else if (run.ledger().steps() - stepAtLastStall > Limits.STEPS_BEFORE_TIME_MOVES) {
            letTimePass();
        }
        return strategy.next(run);
    }

    /** Finds a way on when no thread is ready, and returns whether there is one. */
    private boolean breakStall() {
        strategy.stalled(run);
        stepAtLastStall = run.ledger().steps();
        if (awaitingQuiet != null) {
            rouse(awaitingQuiet);
            awaitingQuiet = null;
            return true;
        }
        boolean forced = yielders.isEmpty();
        if (run.time().hasTimers() && !(forced && run.time().onlyPollsInVain())) {
            run.time().advance(forced);
        }
        resumeYielders();
        return ready.size() > 0;
    }

    /** Threads that never all wait must not starve a sleeper that would stop them. */
    private void letTimePass() {
        stepAtLastStall = run.ledger().steps();
        if (run.time().hasTimers() && !run.setup().limits().keepsTime()) {
            run.time().advance(false);
        }
        resumeYielders();
    }

    private void resumeYielders() {
        yielders.forEach(this::rouse);
        yielders.clear();
    }

    private void rouse(Actor actor) {
        actor.next.dormant = false;
        ready.set(actor, true);
    }
}
