package dev.arbitro.engine.scheduler;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one run has found out. */
public final class Ledger {
    private static final long COST_OF_FILLING_THE_HEAP = 1_000_000;

    private final Map<String, Problem> problems = new LinkedHashMap<>();
    private Knowledge learned;
    private @Nullable String doubt;
    private boolean closed;
    private boolean adjourned;
    private boolean failed;
    private boolean outOfMemory;
    private int inputSize;
    private long steps;
    private long work;
    private long stepsAtProgress;
    private long workAtProgress;
    private long handOffs;
    private long refreshes;

    Ledger(Knowledge known) {
        learned = known;
    }

    /** The first problem of each key, in the order found. */
    public Collection<Problem> problems() {
        return problems.values();
    }

    public @Nullable Problem problem(String key) {
        return problems.get(key);
    }

    /** What was known before the run, and what it has added. */
    public Knowledge learned() {
        return learned;
    }

    public void learn(int fact) {
        learned = learned.with(fact);
    }

    /** Why a search over runs like this one cannot be a proof, or null. */
    public @Nullable String doubt() {
        return doubt;
    }

    /** Whether the run reached the point after which only its first thread is judged. */
    public boolean isClosed() {
        return closed;
    }

    /** Whether an error ended the run. */
    public boolean hasFailed() {
        return failed;
    }

    /** Whether the run ended because no thread could go on. */
    public boolean isStuck() {
        return problems().stream()
                .anyMatch(problem -> problem.error()
                        && (problem.kind() == Problem.Kind.DEADLOCK || problem.kind() == Problem.Kind.BUSY_WAIT));
    }

    public long steps() {
        return steps;
    }

    /** Grows with every call and every pass of a loop. */
    public long work() {
        return work;
    }

    /** The size of the run, in steps, as budgets count it. */
    public long cost() {
        return steps + work / 64 + 8 + (outOfMemory ? COST_OF_FILLING_THE_HEAP : 0);
    }

    /** As {@link #cost}, with what makes a run of very many threads slow: hand-offs, and crowds at one lock. */
    public long weight() {
        return cost() + 4 * handOffs + refreshes / 32;
    }

    /** Lets the limits count from here, for a run that is known to be getting somewhere. */
    public void progressed() {
        stepsAtProgress = steps;
        workAtProgress = work;
    }

    /** Whether the run was ended early because it is long. */
    public boolean isAdjourned() {
        return adjourned;
    }

    /** Where the heap ran out differs from JVM to JVM, so the steps of such a run are no part of a result. */
    public boolean isOutOfMemory() {
        return outOfMemory;
    }

    /** How many items the run's input has before any are left out. */
    public int inputSize() {
        return inputSize;
    }

    void offerInput(int size) {
        inputSize = size;
    }

    void markFailed() {
        failed = true;
    }

    void ranOutOfMemory() {
        outOfMemory = true;
    }

    void add(Problem problem) {
        problems.putIfAbsent(problem.key(), problem);
    }

    void fail(Problem problem) {
        add(problem);
        failed = true;
    }

    void addDoubt(String reason) {
        if (doubt == null) {
            doubt = reason;
        }
    }

    void close() {
        closed = true;
    }

    void adjourn() {
        adjourned = true;
        closed = true;
    }

    void handOff() {
        handOffs++;
    }

    void refreshed(int threads) {
        refreshes += threads;
    }

    /** Returns the steps that count towards the limit. */
    long step() {
        return ++steps - stepsAtProgress;
    }

    long tick() {
        return ++work - workAtProgress;
    }
}
