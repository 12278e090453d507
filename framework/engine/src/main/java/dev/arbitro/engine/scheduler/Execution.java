package dev.arbitro.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.problem.BlockedThread;
import dev.arbitro.engine.problem.DeadlockMessage;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.run.SchedulingPoints;
import dev.arbitro.engine.run.Setup;
import dev.arbitro.engine.run.Usage;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program under one schedule, as its threads and the models see it. Only one is under way in a JVM at a
 * time, so hooks find it in a static field.
 */
public final class Execution {
    private static @Nullable Execution current;

    final Scheduler scheduler;

    private final Setup setup;
    private final RunResult result;
    private final Usage usage;
    private final Tracing tracing;
    private final Threads threads;
    private final RunFingerprint fingerprint;
    private final VirtualClock clock;
    private final Horizon horizon;
    private final Skimming skimming;
    private final Standstill standstill = new Standstill(this);
    private BooleanSupplier isGameOver = () -> false;

    private Execution(Subject subject, Setup setup, Strategy strategy, @Nullable Observer observer) {
        this.setup = setup;
        this.result = new RunResult(setup.points());
        this.usage = result.usage();
        this.threads = new Threads(this, subject);
        this.tracing = new Tracing(threads, observer);
        this.fingerprint = new RunFingerprint(this, threads);
        this.clock = subject.timing().apply(this);
        this.horizon = new Horizon(this, subject.limits());
        this.skimming = new Skimming(this);
        this.scheduler = new Scheduler(this, strategy);
    }

    static Execution run(Subject subject, Setup setup, Strategy strategy, @Nullable Observer observer) {
        Execution run = new Execution(subject, setup, strategy, observer);
        current = run;
        RunLocal.clearAll();
        MemoryReserve.setAside();
        run.scheduler.refresh(run.me());
        run.threads.runToEnd();
        return run;
    }

    /** The run that is under way, or else the last one. */
    public static Execution current() {
        return requireNonNull(current, "no run has started");
    }

    /** Also for the harness's own resource, which is made before its run is under way. */
    static long stepsSoFar() {
        return current == null || current.threads.isOver() ? 0 : current.usage.steps();
    }

    /** For a watchdog on another thread, which may see it late. */
    public static Optional<Execution> latest() {
        return Optional.ofNullable(current);
    }

    /** The run in which the caller has the turn. There is none on real threads. */
    public static Optional<Execution> ofCaller() {
        return latest().filter(run -> run.threads.isCalledByRunningThread());
    }

    /** The running thread. */
    public ScheduledThread me() {
        return threads.running();
    }

    public Threads threads() {
        return threads;
    }

    public Setup setup() {
        return setup;
    }

    public RunResult result() {
        return result;
    }

    public Usage usage() {
        return usage;
    }

    public RunFingerprint fingerprint() {
        return fingerprint;
    }

    public VirtualClock clock() {
        return clock;
    }

    public Horizon horizon() {
        return horizon;
    }

    public Skimming skimming() {
        return skimming;
    }

    public Standstill standstill() {
        return standstill;
    }

    public Tracing tracing() {
        return tracing;
    }

    /** Takes a step: announces an operation, and returns when the strategy has given this thread its turn. */
    public WakeReason await(Operation operation) {
        threads.checkNotOver();
        if (threads.isUnobserved()) {
            return passUnobserved(operation);
        }
        return setup.points().includesArrivals() ? scheduler.arriveAndAwait(operation) : scheduler.await(operation);
    }

    /** Performs an operation that is open as part of the current step, which was on the same resource. */
    public WakeReason performAtOnce(Operation operation) {
        return scheduler.performAtOnce(operation);
    }

    /** Takes a step that may change the resource and never blocks. */
    public void write(Resource resource, String action) {
        await(Operation.write(resource, action));
    }

    public void read(Resource resource, String action) {
        await(Operation.read(resource, action));
    }

    /** Takes a step that looks at who is waiting. That needs a run in which each arrival at a wait is a step. */
    public void inspect(Resource resource, String action) {
        await(Operation.read(resource, action).global());
        if (!setup.points().includesArrivals()) {
            result.add(SchedulingPoints.Extra.ARRIVALS);
            throw end(RunResult.Ending.RETRY);
        }
        fingerprint.seeSharedState();
    }

    /** Changes a resource within the current step. Only for a change that no other thread could have come before. */
    public void touch(Resource resource) {
        scheduler.touch(resource);
    }

    /** Lets a thread that waits {@link Operation#untilWoken until woken} go on. */
    public void wake(ScheduledThread sleeper) {
        scheduler.wake(sleeper);
    }

    /** Decides what the specification leaves open. */
    public int choose(Choice choice, int options) {
        return scheduler.choose(choice, options);
    }

    /** Records a problem and goes on. */
    public void report(Problem problem) {
        boolean isTheTests = problem.kind() == Problem.Kind.BUSY_WAIT && me().isInTestCode();
        if (!isTheTests && !result.isJudgingOver() && result.add(problem).key().equals(setup.stopAt())) {
            throw end(RunResult.Ending.NORMAL);
        }
    }

    /** Records a problem and ends the run. Throw the result. */
    public Abort fail(Problem problem) {
        if (!threads.isOver() && isLeftover(problem)) {
            result.endJudging();
            result.add(problem.asLeftover());
        } else if (!threads.isOver()) {
            result.add(problem);
        }
        return end(RunResult.Ending.FAILED);
    }

    /** Threads that fail to end while this holds are only left running. */
    public void expectEndOnce(BooleanSupplier isOver) {
        isGameOver = isOver;
    }

    /** Ends the run, unless it is over already. Throw the result. */
    public Abort end(RunResult.Ending how) {
        if (!threads.isOver()) {
            result.endAs(how);
            threads.markOver();
        }
        return Abort.signal();
    }

    /** The reason completes "no proof is possible, because ...". */
    public void ruleOutProof(String reason) {
        result.ruleOutProof(reason);
    }

    Abort failAsDeadlocked(List<BlockedThread> blocked) {
        result.setBlocked(blocked);
        return fail(DeadlockMessage.of(blocked));
    }

    private boolean isLeftover(Problem problem) {
        return problem.kind().keepsThreadsFromEnding()
                && isGameOver.getAsBoolean()
                && !DeadlockMessage.hasCycle(result.blocked());
    }

    private static WakeReason passUnobserved(Operation operation) {
        if (operation.isWaiting() || !operation.isOpen()) {
            throw new IllegalStateException("a referee's judgement must not wait");
        }
        return WakeReason.READY;
    }
}
