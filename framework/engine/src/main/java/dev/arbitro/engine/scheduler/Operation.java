package dev.arbitro.engine.scheduler;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What a thread will do next. It is announced before it runs, so that a strategy can choose knowing all of them. */
public final class Operation {
    private static final long ANY_LEVEL = Long.MIN_VALUE;

    /** What kind of waiting an operation is, where the scheduler has to treat it apart. */
    public enum Role {
        ORDINARY,
        /** Starts another thread. */
        START,
        /** A read or write that is known to race. */
        RACY,
        /** Waits for time alone. */
        SLEEP,
        /** Resumes a loop that changes nothing, once something else has changed. */
        SPIN,
        /** Resumes a long loop after the other threads have had their turn. */
        YIELD,
        /** Goes on when no other thread can. */
        QUIET
    }

    private final String action;
    private final @Nullable Resource resource;
    private final long reads;
    private final long writes;

    private long need = ANY_LEVEL;
    private @Nullable BooleanSupplier condition;
    private Patience patience = Patience.FOREVER;
    private Role role = Role.ORDINARY;
    private boolean global;
    private boolean synchronises = true;
    private boolean hidden;
    private @Nullable Place place;

    boolean performed;
    boolean dormant;
    boolean waits;
    boolean arrived;
    boolean impatient;
    boolean expired;
    long deadline;
    long ticket;

    private Operation(String action, @Nullable Resource resource, long reads, long writes) {
        this.action = action;
        this.resource = resource;
        this.reads = reads;
        this.writes = writes;
    }

    /** An operation that may change the resource. A {@code {}} in the action stands for the resource's name. */
    public static Operation write(Resource resource, String action) {
        return new Operation(action, resource, 0, 1);
    }

    public static Operation read(Resource resource, String action) {
        return new Operation(action, resource, 1, 0);
    }

    /** An operation on some parts of a resource, one bit for each part. */
    public static Operation onParts(Resource resource, String action, long reads, long writes) {
        return new Operation(action, resource, reads, writes);
    }

    /** An operation that no other thread can see. */
    public static Operation local(String action) {
        return new Operation(action, null, 0, 0);
    }

    /** Waits for time alone. A sleep of no length waits for nothing, so a loop around it spins. */
    public static Operation sleep(String action, Patience length) {
        Operation sleep = local(action).with(length);
        return length.nanos() == 0 ? sleep : sleep.as(Role.SLEEP).untilWoken();
    }

    /** Blocks until the resource's level reaches this. The search prunes more for a level than for a condition. */
    public Operation needs(long level) {
        need = level;
        return this;
    }

    /** Blocks until a condition holds. It is evaluated again only when the resource changes. */
    public Operation when(BooleanSupplier holds) {
        BooleanSupplier earlier = condition;
        condition = earlier == null ? holds : () -> earlier.getAsBoolean() && holds.getAsBoolean();
        return this;
    }

    /** Blocks until another thread calls {@link Execution#wake}. */
    public Operation untilWoken() {
        dormant = true;
        return waiting();
    }

    /** Counts as real waiting even if it can go on at once. */
    public Operation waiting() {
        waits = true;
        return this;
    }

    /** Waits in a line whose order is part of the state. Lower tickets came first. */
    public Operation inLine(long positiveTicket) {
        ticket = positiveTicket;
        return this;
    }

    public Operation with(Patience limit) {
        patience = limit;
        return this;
    }

    public Operation as(Role newRole) {
        role = newRole;
        return this;
    }

    /** Conflicts with every other operation. */
    public Operation global() {
        global = true;
        return this;
    }

    /** Creates no happens-before edge. */
    public Operation unsynchronised() {
        synchronises = false;
        return this;
    }

    /** Is bookkeeping that a trace leaves out. */
    public Operation hidden() {
        hidden = true;
        return this;
    }

    public void locate(@Nullable Place line) {
        place = line;
    }

    public String action() {
        return action;
    }

    public String describe(Names names) {
        return resource == null ? action : action.replace("{}", names.of(resource.owner()));
    }

    public @Nullable Resource resource() {
        return resource;
    }

    /** Known only in a traced run. */
    public @Nullable Place place() {
        return place;
    }

    public Role role() {
        return role;
    }

    public Patience patience() {
        return patience;
    }

    public boolean isHidden() {
        return hidden;
    }

    public boolean isWrite() {
        return writes != 0;
    }

    public boolean isPerformed() {
        return performed;
    }

    public boolean isWaiting() {
        return waits;
    }

    public boolean isDormant() {
        return dormant;
    }

    public boolean hasCondition() {
        return condition != null;
    }

    public boolean isImpatient() {
        return impatient;
    }

    /** Whether the resource's level would let it run. */
    public boolean passesAt(long level) {
        return level >= need || patience.nanos() == 0;
    }

    public boolean isOpen() {
        return !dormant
                && (need == ANY_LEVEL || resource == null || resource.level() >= need)
                && (condition == null || condition.getAsBoolean());
    }

    /** Whether the order of the two can matter, leaving global operations aside. */
    public boolean conflictsWith(Operation other) {
        return resource != null
                && resource == other.resource
                && ((writes & (other.reads | other.writes)) | (reads & other.writes)) != 0;
    }

    boolean isGlobal() {
        return global || impatient || expired;
    }

    boolean isQueued() {
        return arrived && !dormant;
    }

    public boolean canBlock() {
        return waits || need != ANY_LEVEL || condition != null;
    }

    boolean synchronises() {
        return synchronises;
    }

    /** The step that brings a thread to this wait. */
    Operation arrival() {
        return new Operation(action, resource, reads, writes).global().hidden();
    }
}
