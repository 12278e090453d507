package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.run.Usage;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Keeps track of which threads can go on, and passes the turn to the one that the strategy picks. */
final class Scheduler {
    /** After this many steps without a stall, the threads that have yielded go on, and time may pass. */
    private static final int LONGEST_BUSY_STRETCH = 20_000;

    private final Execution run;
    private final Strategy strategy;
    private final Threads threads;
    private final ReadySet ready;
    private final VirtualClock clock;
    private final RunFingerprint fingerprint;
    private final Usage usage;
    private final @Nullable Observer observer;

    /** What the current step may have changed. */
    private Resource[] touched = new Resource[4];

    private int touchedCount;
    private final ThreadList spinners = new ThreadList();
    private long stateSeenBySpinners;
    private final List<ScheduledThread> yielders = new ArrayList<>();
    /** They go on one at a time, by their ids, since the order in which they came is in no fingerprint. */
    private final Queue<ScheduledThread> awaitingQuiet =
            new PriorityQueue<>(1, Comparator.comparingInt(ScheduledThread::id));

    private long stepAtLastStall;

    /** A bit for each choice whose unusual option the run has had. */
    private int spentChoices;

    Scheduler(Execution run, Strategy strategy) {
        this.run = run;
        this.strategy = strategy;
        this.threads = run.threads();
        this.ready = threads.ready();
        this.clock = run.clock();
        this.fingerprint = run.fingerprint();
        this.usage = run.usage();
        this.observer = run.tracing().observer();
    }

    WakeReason await(Operation operation) {
        return await(operation, false);
    }

    /** As {@link #await}, where other threads can tell whether this one has come to its wait yet. */
    WakeReason arriveAndAwait(Operation operation) {
        if (!operation.canBlock() || operation.purpose() == Purpose.SPIN) {
            return await(operation);
        }
        if (!operation.isWaiting()) {
            await(operation.arrival());
            if (operation.isOpen() || operation.limit().nanos() == 0) {
                return performAtOnce(operation);
            }
        }
        // A loop that looks at the waiters must see this as a change.
        long mark = threads.running().stack().seen();
        fingerprint.change(mark);
        WakeReason wake = await(operation, true);
        fingerprint.change(-mark);
        return wake;
    }

    /** Performs an operation as part of the current step. */
    WakeReason performAtOnce(Operation operation) {
        ScheduledThread me = threads.running();
        me.pending().announce(operation, false);
        if (observer != null) {
            observer.announced(me);
        }
        return perform(me, operation);
    }

    /** Ends the running thread, and returns who goes on. */
    @Nullable
    ScheduledThread retire() {
        ready.set(threads.running(), false);
        endStep();
        return pick();
    }

    void touch(Resource resource) {
        EndlessLoop loop = threads.running().endlessLoop();
        if (loop != null) {
            loop.gaveBack(resource);
        }
        markTouched(resource);
        threads.release(resource.clock);
        strategy.touched(resource);
    }

    void wake(ScheduledThread sleeper) {
        if (!sleeper.isReady()) {
            strategy.woke(sleeper);
        }
        sleeper.pending().wake();
        refresh(sleeper);
    }

    int choose(Choice choice, int options) {
        int bit = 1 << choice.ordinal();
        // Only a loop can wake spuriously for ever, so a thread that has not come round one may wake again.
        boolean again =
                choice == Choice.SPURIOUS_WAKE_UP && threads.running().polling().takeUncheckedWakeUp();
        if (options < 2 || ((spentChoices & bit) != 0 && !again)) {
            return 0;
        }
        int option = strategy.choose(run, choice, options);
        if (option > 0 && choice.isOncePerRun()) {
            spentChoices |= bit;
        }
        if (option > 0 && choice == Choice.SPURIOUS_WAKE_UP) {
            threads.running().polling().mayWakeSpuriously();
        }
        fingerprint.see(option);
        return option;
    }

    int spentChoices() {
        return spentChoices;
    }

    void recordTouchedResources() {
        for (int i = 0; i < touchedCount; i++) {
            Resource resource = touched[i];
            long state = resource.state();
            fingerprint.change((state - resource.recordedState) * resource.id);
            resource.recordedState = state;
        }
    }

    /** Works out anew whether a thread is ready. */
    void refresh(ScheduledThread thread) {
        if (!thread.pending().performed) {
            boolean canGoOn = thread.pending().canGoOn();
            thread.pending().hasBlocked |= !canGoOn;
            thread.pending().followsLevel = false;
            if (canGoOn || thread.isReady()) {
                thread.pending().lastReadyAt = usage.steps();
            }
            if (!canGoOn && thread.isReady() && thread.next().resource() != null) {
                clock.idleEpochs().overtaken();
            }
            ready.set(thread, canGoOn);
        }
    }

    private WakeReason await(Operation operation, boolean arrived) {
        ScheduledThread me = threads.running();
        endStep();
        announce(me, operation, arrived);
        // Most steps follow at once, and then no other thread needs to find this one at its resource.
        boolean queued = !me.isReady() || operation.ticket() > 0;
        if (queued) {
            enqueue(me, operation);
        }
        threads.countStep();
        ScheduledThread next = pick();
        if (next != me && !queued) {
            enqueue(me, operation);
            queued = true;
        }
        threads.switchTo(next);
        if (queued) {
            dequeue(me, operation);
        }
        withdraw(me, operation);
        return perform(me, operation);
    }

    private void endStep() {
        run.skimming().catchUp();
        recordTouchedResources();
        if (observer != null) {
            observer.stepEnded();
        }
        for (int i = 0; i < touchedCount; i++) {
            touched[i].touched = false;
            usage.countWaitersChecked(touched[i].blockable.size());
            refreshWaitersOf(touched[i]);
        }
        touchedCount = 0;
        long sharedState = fingerprint.ofSharedState();
        if (spinners.size() > 0 && stateSeenBySpinners != sharedState) {
            for (int i = 0; i < spinners.size(); i++) {
                refresh(spinners.get(i));
            }
        }
        stateSeenBySpinners = sharedState;
    }

    /** A step often leaves the level as it was, as one does that enters a monitor and leaves it. */
    private void refreshWaitersOf(Resource resource) {
        long level = resource.level();
        boolean moved = level != resource.recordedLevel;
        resource.recordedLevel = level;
        ScheduledThread first = resource.firstInLine();
        for (int i = 0; i < resource.blockable.size(); i++) {
            ScheduledThread waiter = resource.blockable.get(i);
            PendingStep pending = waiter.pending();
            if ((moved || !pending.followsLevel) && !staysBlocked(waiter, first)) {
                refresh(waiter);
                pending.followsLevel = !waiter.next().hasCondition();
            }
        }
    }

    private static boolean staysBlocked(ScheduledThread waiter, @Nullable ScheduledThread firstInLine) {
        boolean isBehind =
                firstInLine != null && firstInLine != waiter && waiter.next().hasCondition();
        return (isBehind || waiter.pending().needsWakeUp) && !waiter.isReady();
    }

    private void announce(ScheduledThread me, Operation operation, boolean arrived) {
        PendingStep pending = me.pending();
        pending.announce(operation, arrived);
        WaitLimit limit = operation.limit();
        if (limit.timed() && limit.nanos() > 0) {
            clock.startTimer(me);
        }
        if (operation.purpose() == Purpose.SPIN) {
            spinners.add(me);
        } else if (operation.purpose() == Purpose.YIELD) {
            yielders.add(me);
        } else if (operation.purpose() == Purpose.QUIET) {
            awaitingQuiet.add(me);
        }
        boolean canGoOn = pending.canGoOn();
        pending.hasBlocked = !canGoOn;
        pending.lastReadyAt = usage.steps();
        if (!canGoOn || operation.isWaiting()) {
            me.progress().countWait();
        }
        ready.set(me, canGoOn);
        if (observer != null) {
            observer.announced(me);
        }
    }

    private static void enqueue(ScheduledThread me, Operation operation) {
        Resource resource = operation.resource();
        if (resource != null) {
            resource.announced.add(me);
            if (operation.canBlock()) {
                resource.blockable.add(me);
            }
        }
    }

    private static void dequeue(ScheduledThread me, Operation operation) {
        Resource resource = operation.resource();
        if (resource != null) {
            resource.announced.remove(me);
            if (operation.canBlock()) {
                resource.blockable.remove(me);
            }
        }
    }

    private void withdraw(ScheduledThread me, Operation operation) {
        if (operation.limit().timed()) {
            clock.stopTimer(me);
        }
        if (operation.purpose() == Purpose.SPIN) {
            spinners.remove(me);
        }
    }

    private WakeReason perform(ScheduledThread me, Operation operation) {
        PendingStep pending = me.pending();
        pending.performed = true;
        me.progress().countStep();
        if (operation.purpose() != Purpose.YIELD) {
            usage.noteAction();
        }
        if (operation.purpose() == Purpose.EVENT) {
            usage.noteEvent();
        }
        EndlessLoop loop = me.endlessLoop();
        if (loop != null) {
            loop.performed(operation, me);
        }
        if (pending.mayPark()) {
            me.passedParkingWait(pending.hasBlocked);
        }
        clock.idleEpochs().stepped(me.polling());
        WakeReason wake = pending.wakeReason();
        if (wake == WakeReason.INTERRUPTED) {
            threads.acquire(me.asResource().clock);
        } else if (wake == WakeReason.TIMED_OUT && operation.limit().nanos() > 0) {
            clock.timedOut(me);
        }
        Resource resource = operation.resource();
        ScheduledThread writer = resource == null ? null : resource.lastWriter;
        if (writer != null && writer != me && !operation.canBlock()) {
            clock.idleEpochs().lookedAtWriteOf(writer.polling());
        }
        me.stack().stepped(wake.ordinal() + (resource == null ? 0 : 3 * resource.state()));
        if (resource != null) {
            threads.spans().performed(operation, resource);
        }
        if (resource != null && operation.isWrite()) {
            markTouched(resource);
            if (operation.synchronises()) {
                threads.acquireAndRelease(resource.clock);
            }
        } else if (resource != null && operation.synchronises()) {
            threads.acquire(resource.clock);
        }
        if (observer != null) {
            observer.performed(me, wake);
        }
        return wake;
    }

    private void markTouched(Resource resource) {
        resource.lastWriter = threads.running();
        resource.writers |= 1L << threads.running().id();
        resource.history = Hash.of(resource.history, threads.running().stack().seen());
        if (!resource.touched) {
            resource.touched = true;
            if (touchedCount == touched.length) {
                touched = Arrays.copyOf(touched, 2 * touchedCount);
            }
            touched[touchedCount++] = resource;
        }
    }

    /** Returns null when the run is over. */
    private @Nullable ScheduledThread pick() {
        if (ready.size() == 0) {
            if (!breakStall() && !run.standstill().judge()) {
                return null;
            }
        } else if (usage.steps() - stepAtLastStall > LONGEST_BUSY_STRETCH) {
            stepAtLastStall = usage.steps();
            clock.busyForLong();
            resumeYielders();
        }
        ScheduledThread next = strategy.next(run);
        if (next != null && !next.isReady()) {
            clock.timeOutEarly(next);
        }
        return next;
    }

    /** Finds a way on when no thread is ready, and returns whether there is one. */
    private boolean breakStall() {
        strategy.stalled(run);
        stepAtLastStall = usage.steps();
        usage.countStall();
        if (!awaitingQuiet.isEmpty()) {
            resume(awaitingQuiet.remove());
            return true;
        }
        if (yielders.isEmpty()) {
            clock.advanceFromStall();
        } else {
            clock.onlyLongLoopsGoOn();
            resumeYielders();
        }
        return ready.size() > 0;
    }

    private void resumeYielders() {
        yielders.forEach(this::resume);
        yielders.clear();
    }

    private void resume(ScheduledThread thread) {
        thread.pending().wake();
        ready.set(thread, true);
    }
}
