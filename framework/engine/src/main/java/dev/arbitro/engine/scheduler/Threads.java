package dev.arbitro.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.carrier.Carrier;
import dev.arbitro.engine.carrier.CarrierSelector;
import dev.arbitro.engine.carrier.Carriers;
import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.fingerprint.StackFingerprint;
import dev.arbitro.engine.problem.ExceptionMessage;
import dev.arbitro.engine.problem.LimitMessage;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.run.Usage;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one run: their start, their end, the order between them, and the hand-off from one to the next.
 *
 * <p>The first thread is the <em>harness</em>. It starts the program's threads and waits for them, the run is over when
 * it returns, and the program never counts it among its own.
 */
public final class Threads {
    private static final int VIRTUAL_THREADS_FOR_ONE = 10;

    private final Execution run;
    private final Usage usage;
    private final Carriers carriers = CarrierSelector.carriers();
    private final Carrier searcher = carriers.searcher();
    private final ThreadList all = new ThreadList();
    private final ThreadList ofProgram = new ThreadList();
    private final ReadySet ready = new ReadySet();
    private final ScheduledThread harness;
    private final Limits basicLimits;
    private final Spans spans;
    private Limits limits;
    private ScheduledThread running;
    private int alive = 1;
    private int mostAlive = 1;
    private int unwound;
    private int realLocksHeld;
    private boolean clocked = true;
    private boolean over;
    private boolean unobserved;
    /** The real thread that has the turn. */
    private Thread carrying = Thread.currentThread();

    private volatile boolean intruded;
    private @Nullable RuntimeException fault;

    Threads(Execution run, Subject subject) {
        this.run = run;
        usage = run.usage();
        basicLimits = subject.limits();
        limits = basicLimits;
        harness = new ScheduledThread(0, 1, "main", false, Task.class, subject.harness());
        harness.vectorClock().tick(harness.id());
        all.add(harness);
        running = harness;
        spans = new Spans(usage, harness);
    }

    public Spans spans() {
        return spans;
    }

    /** Every thread that has started, by id. */
    public ThreadList all() {
        return all;
    }

    /** All but the harness, in the order in which they started. */
    public ThreadList ofProgram() {
        return ofProgram;
    }

    public ReadySet ready() {
        return ready;
    }

    /** Whether any of the program's threads could still act, besides the running one. */
    public boolean othersAreAlive() {
        return alive > (running == harness ? 1 : 2);
    }

    /** Whether what the running thread does still counts. Once judging is over, only the harness's end does. */
    public boolean isRunningThreadJudged() {
        return running == harness || !run.result().isJudgingOver();
    }

    /** Whether the vector clocks are kept. */
    public boolean areClocked() {
        return clocked;
    }

    /**
     * Starts a thread within the current step.
     *
     * @param bodyType equal for threads that run the same code
     */
    public ScheduledThread start(String name, boolean daemon, Class<?> bodyType, Task body) {
        return start(name, daemon, bodyType, body, false);
    }

    /** Programs start virtual threads by the ten thousand, so more of those may be alive, and too many are no error. */
    public ScheduledThread start(String name, boolean daemon, Class<?> bodyType, Task body, boolean virtual) {
        checkNotOver();
        int most = limits.threads() * (virtual ? VIRTUAL_THREADS_FOR_ONE : 1);
        if (++alive > most) {
            throw virtual && run.horizon().isOn()
                    ? run.horizon().cut()
                    : run.fail(LimitMessage.ofThreads(most, running.name()));
        }
        mostAlive = Math.max(mostAlive, alive);
        limits = basicLimits.forThreads(mostAlive);
        long key = Hash.of(running.key(), ++running.children);
        ScheduledThread child = new ScheduledThread(all.size(), key, name, daemon, bodyType, body);
        child.stack().see(running.stack().seen());
        child.setInTestCode(running.isInTestCode());
        spans.handOver(child);
        all.add(child);
        ofProgram.add(child);
        clocked = all.size() <= Limits.CLOCKED_THREADS;
        if (areClocked()) {
            release(child.vectorClock());
            child.vectorClock().tick(child.id());
        } else {
            run.ruleOutProof("it starts more than " + Limits.CLOCKED_THREADS + " threads");
        }
        run.wake(child);
        return child;
    }

    /** Makes all that any thread has done so far happen before what the running one does next. */
    public void acquireFromAll() {
        for (int id = 0; id < all.size(); id++) {
            running.vectorClock().join(all.get(id).vectorClock());
        }
    }

    /**
     * Runs a referee's code. It may call supplied classes, which then take no step, lock nothing and race with nothing,
     * and the running thread learns nothing from them.
     */
    public long unobserved(LongSupplier code) {
        boolean before = unobserved;
        StackFingerprint stack = running.stack();
        long seen = stack.seen();
        unobserved = true;
        try {
            return code.getAsLong();
        } finally {
            unobserved = before;
            stack.forgetSince(seen);
        }
    }

    public boolean isUnobserved() {
        return unobserved;
    }

    /** Keeps out a thread that the JDK has started by itself. It would run beside the one that has the turn. */
    public void checkCaller() {
        if (Thread.currentThread() != carrying && !over) {
            intruded = true;
            throw Abort.signal();
        }
    }

    /** Counts a call or a pass of a loop. */
    public void countWork() {
        checkNotOver();
        if (usage.countWork() > limits.work()) {
            throw passLimit(LimitMessage.ofWork(limits.work(), running.name()));
        }
    }

    /** Counts calls in which the JDK holds a monitor of its own while the program's code runs. */
    public void holdRealLocks(int change) {
        realLocksHeld += change;
    }

    public void checkNotOver() {
        if (over) {
            throw Abort.signal();
        }
    }

    public boolean isOver() {
        return over;
    }

    /** The real thread that has the turn. For a watchdog. */
    public Optional<Thread> activeCarrier() {
        return Optional.ofNullable(running.carrier).map(Carrier::thread);
    }

    ScheduledThread running() {
        return running;
    }

    boolean isCalledByRunningThread() {
        return !over && Thread.currentThread() == carrying;
    }

    void countStep() {
        if (usage.countStep() > limits.steps()) {
            throw passLimit(LimitMessage.ofSteps(limits.steps(), running.name()));
        }
    }

    void acquire(VectorClock released) {
        if (areClocked()) {
            running.vectorClock().join(released);
        }
    }

    /** Puts all that the running thread has done into a clock. */
    public void release(VectorClock into) {
        run.skimming().catchUp();
        if (areClocked()) {
            into.join(running.vectorClock());
            running.vectorClock().tick(running.id());
        }
    }

    /** As passing through a lock does. */
    public void acquireAndRelease(VectorClock shared) {
        if (areClocked()) {
            running.vectorClock().merge(shared);
            running.vectorClock().tick(running.id());
        }
    }

    void markOver() {
        over = true;
    }

    void runToEnd() {
        resume(harness);
        searcher.suspend();
        if (intruded) {
            run.result()
                    .add(Problem.error(Problem.Kind.UNMODELLED, "A thread that the JDK started is not modelled", null));
        }
        if (fault != null) {
            throw fault;
        }
    }

    /** Passes the turn, and returns when it comes back. Null ends the run. */
    void switchTo(@Nullable ScheduledThread next) {
        if (next == running) {
            return;
        }
        if (next == null) {
            throw run.end(RunResult.Ending.NORMAL);
        }
        ScheduledThread me = running;
        if (realLocksHeld > 0 && carriers.pins()) {
            throw pinned(me);
        }
        usage.countHandOff();
        Carrier mine = requireNonNull(me.carrier);
        resume(next);
        if (!mine.suspend()) {
            throw pinned(me);
        }
        checkNotOver();
    }

    private Abort passLimit(Problem limit) {
        return limits.cutsShort() || run.horizon().isMakingProgress()
                ? run.horizon().cut()
                : run.fail(limit);
    }

    private Abort pinned(ScheduledThread me) {
        running = me;
        carrying = Thread.currentThread();
        fault = new CarrierSelector.Pinned();
        return run.end(RunResult.Ending.RETRY);
    }

    private void resume(ScheduledThread next) {
        Carrier carrier = next.carrier;
        if (carrier == null) {
            carrier = carriers.carry(() -> live(next));
            next.carrier = carrier;
        }
        running = next;
        spans.switchTo(next);
        carrying = carrier.thread();
        carrier.resume();
    }

    private void live(ScheduledThread me) {
        ScheduledThread next = null;
        try {
            me.pending().performed = true;
            me.stack().stepped(0);
            runBody(me);
            next = me == harness ? null : end(me);
        } catch (Abort expected) {
            // The run is over, and this thread has unwound.
        } catch (OutOfMemoryError exhausted) {
            runOutOfMemory(exhausted);
        } catch (RuntimeException | Error own) {
            fault = new IllegalStateException("the engine failed", own);
        }
        requireNonNull(me.carrier).release();
        me.carrier = null;
        if (next == null) {
            unwindNext();
        } else {
            resume(next);
        }
    }

    private void runBody(ScheduledThread me) {
        try {
            me.body.run();
        } catch (OutOfMemoryError | VerifyError notThrownByTheProgram) {
            throw notThrownByTheProgram;
        } catch (Throwable thrown) {
            checkNotOver();
            run.tracing().threw(thrown);
            if (isRunningThreadJudged()) {
                me.stack().unwindTo(-1);
                throw run.fail(ExceptionMessage.of(me.name(), thrown));
            }
        }
    }

    /** Returns who goes on, or null if the run is over. */
    private @Nullable ScheduledThread end(ScheduledThread me) {
        run.write(me.asResource(), "ends");
        me.ending.accept(me::finish);
        alive--;
        return run.scheduler.retire();
    }

    /** What filled the heap may still be reachable, so the report needs room that was set aside. */
    private void runOutOfMemory(OutOfMemoryError exhausted) {
        RunLocal.clearAll();
        MemoryReserve.release();
        usage.ranOutOfMemory();
        run.fail(ExceptionMessage.of(running.name(), exhausted));
    }

    /**
     * Each thread that is left unwinds in turn, and the last one hands back to the search. Dropping a coroutine instead
     * would leave locked any monitor that the JDK's own code holds on its stack.
     */
    private void unwindNext() {
        over = true;
        while (unwound < all.size()) {
            ScheduledThread thread = all.get(unwound++);
            if (thread.carrier != null) {
                resume(thread);
                return;
            }
        }
        searcher.resume();
    }
}
