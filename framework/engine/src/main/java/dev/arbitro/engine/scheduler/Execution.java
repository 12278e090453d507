package dev.arbitro.engine.scheduler;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.scheduler.Operation.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program under one schedule, as its threads and the models see it. Only one is under way in a JVM at a
 * time, so hooks find it in a static field.
 */
public final class Execution {
    private static @Nullable Execution current;

    final @Nullable Object[] locals = new Object[RunLocal.MOST];

    private final Setup setup;
    private final Strategy strategy;
    private final Ledger ledger;
    private final World world = new World();
    private final VirtualTime time = new VirtualTime(this);
    private final Threads threads;
    private final Scheduler scheduler;
    /** One bit for each. */
    private int usedChoices;

    private LongSupplier outsideState = () -> 0;
    private Supplier<List<String>> painter = List::of;

    private Execution(Setup setup, Strategy strategy, Task main) {
        this.setup = setup;
        this.strategy = strategy;
        this.ledger = new Ledger(setup.knowledge());
        this.threads = new Threads(this, main);
        this.scheduler = new Scheduler(this, strategy);
    }

    /** Runs {@code main} as the first thread. The run is over when it returns, whatever other threads are doing. */
    public static Execution run(Setup setup, Strategy strategy, Task main) {
        Execution run = new Execution(setup, strategy, main);
        current = run;
        MemoryReserve.setAside();
        run.scheduler.admit(run.me());
        run.threads.runToEnd();
        return run;
    }

    /** The run that is under way, or else the last one. */
    public static Execution current() {
        return requireNonNull(current, "no run has started");
    }

    /** For a watchdog on another thread, which may see it late. */
    public static Optional<Execution> latest() {
        return Optional.ofNullable(current);
    }

    /** The running thread. */
    public Actor me() {
        return threads.running();
    }

    public Threads threads() {
        return threads;
    }

    public ReadySet ready() {
        return scheduler.ready();
    }

    public Setup setup() {
        return setup;
    }

    public Ledger ledger() {
        return ledger;
    }

    public World world() {
        return world;
    }

    public VirtualTime time() {
        return time;
    }

    /** Announces an operation, and returns when the strategy has given this thread its turn to perform it. */
    public Wake await(Operation operation) {
        threads.checkNotOver();
        if (operation.canBlock()
                && operation.role() != Role.SPIN
                && setup.knowledge().has(Knowledge.OBSERVES_WAITERS)) {
            return arriveAndAwait(operation);
        }
        return scheduler.await(operation);
    }

    /** Performs an operation that is open as part of the current step, which was on the same resource. */
    public Wake performAtOnce(Operation operation) {
        return scheduler.performAtOnce(operation);
    }

    /** Takes a step that may change the resource and never blocks. */
    public void write(Resource resource, String action) {
        await(Operation.write(resource, action));
    }

    public void read(Resource resource, String action) {
        await(Operation.read(resource, action));
    }

    /** Takes a step that looks at who is waiting. From the next run on, each thread's arrival at a wait is a step. */
    public void inspect(Resource resource, String action) {
        await(Operation.read(resource, action).global());
        if (!setup.knowledge().has(Knowledge.OBSERVES_WAITERS)) {
            ledger.learn(Knowledge.OBSERVES_WAITERS);
            throw end();
        }
        me().view().see(world.inside());
    }

    /** Waits until no other thread can go on. Later problems count only if they stop the first thread. */
    public void close() {
        await(Operation.local("waits for the other threads")
                .as(Role.QUIET)
                .untilWoken()
                .hidden());
        for (int id = 0; id < threads.all().size(); id++) {
            me().clock().join(threads.all().get(id).clock());
        }
        ledger.close();
    }

    /** Changes a resource within the current step. Only for a change that no other thread could have come before. */
    public void touch(Resource resource) {
        scheduler.touch(resource);
    }

    /** Lets a thread that waits {@link Operation#untilWoken until woken} go on. */
    public void wake(Actor sleeper) {
        if (!sleeper.isReady()) {
            strategy.woke(sleeper);
        }
        sleeper.next.dormant = false;
        refresh(sleeper);
    }

    /** Decides what the specification leaves open. */
    public int choose(Choice choice, int options) {
        if (options < 2 || (usedChoices & 1 << choice.ordinal()) != 0) {
            return 0;
        }
        int option = strategy.choose(this, choice, options);
        if (option > 0 && choice != Choice.WAITER) {
            usedChoices |= 1 << choice.ordinal();
        }
        me().view().see(option);
        return option;
    }

    /** Makes all that was released into the resource happen before what this thread does next. */
    public void acquire(Resource resource) {
        if (threads.areClocked()) {
            me().clock().join(resource.clock);
        }
    }

    public void release(Resource resource) {
        if (threads.areClocked()) {
            resource.clock.join(me().clock());
            me().clock().tick(me().id());
        }
    }

    void acquireAndRelease(Resource resource) {
        if (threads.areClocked()) {
            me().clock().merge(resource.clock);
            me().clock().tick(me().id());
        }
    }

    /** Counts a call or a pass of a loop. */
    public void tick() {
        threads.checkNotOver();
        if (ledger.tick() > setup.limits().work() * threads.shares()) {
            throw fail(Overrun.ofWork(this));
        }
    }

    /** Brings the world's fingerprint up to date with the resources that the current step has changed. */
    public void settle() {
        scheduler.settle();
    }

    /** A new identity for an object that this thread is the first to use. Equal histories give equal identities. */
    public long newIdentity() {
        View view = me().view();
        return Hash.of(view.seen(), view.nextIdentity(), world.epoch());
    }

    /** Adds state that lives outside the program, such as a referee's, to the fingerprint. */
    public void includeInFingerprint(LongSupplier state) {
        outsideState = state;
    }

    /** Gives a trace a picture of state that lives outside the program. Only a traced run asks for it. */
    public void depict(Supplier<List<String>> picture) {
        painter = picture;
    }

    public List<String> picture() {
        return painter.get();
    }

    /** Equal for two moments between steps from which the same futures are possible. */
    public long fingerprint() {
        long sum = Hash.of(
                world.inside(), world.scratch(), Hash.of(time.fingerprint(), outsideState.getAsLong(), usedChoices));
        for (int id = 0; id < threads.all().size(); id++) {
            Actor actor = threads.all().get(id);
            sum += Hash.of(actor.key() + id, actor.view().fingerprint(), scheduler.waitingState(actor));
        }
        return sum;
    }

    /** Records a problem and goes on. */
    public void report(Problem problem) {
        if (!ledger.isClosed()) {
            ledger.add(problem);
            if (problem.key().equals(setup.stopAt())) {
                throw end();
            }
        }
    }

    /** Records a problem and ends the run. Throw the result. */
    public Abort fail(Problem problem) {
        if (!threads.isOver()) {
            ledger.fail(problem);
        }
        return end();
    }

    /** Ends the run as failed, for a problem that is reported already. Throw the result. */
    public Abort abandon() {
        ledger.markFailed();
        return end();
    }

    /** Ends the run, and lets what it has shown so far count as a whole one. Throw the result. */
    public Abort adjourn() {
        ledger.adjourn();
        return end();
    }

    /** The part of an input that this run uses. */
    public <T> List<T> select(List<T> input) {
        ledger.offerInput(input.size());
        return setup.selection().indicesAmong(input.size()).stream()
                .map(input::get)
                .toList();
    }

    /** Ends the run. Throw the result. */
    public Abort end() {
        threads.markOver();
        return Abort.signal();
    }

    /** Rules out a proof. The reason completes "not a proof, because ...". */
    public void doubt(String reason) {
        ledger.addDoubt(reason);
    }

    public boolean isTraced() {
        return setup.observer() != null;
    }

    /** Whether the current step will be in a trace, which has only the last ones of a long run. */
    public boolean isTold() {
        Observer observer = setup.observer();
        return observer != null && observer.isKeeping();
    }

    /** Adds a line to the trace, if there is one. A {@code {}} in the action stands for the resource. */
    public void note(Resource resource, String action) {
        Observer observer = setup.observer();
        if (observer != null) {
            observer.noted(me(), resource, action);
        }
    }

    /** Shows in the trace, if there is one, what the current step returns. */
    public boolean outcome(boolean result) {
        Observer observer = setup.observer();
        if (observer != null) {
            observer.returned(result);
        }
        return result;
    }

    /** Only for a traced run. */
    public String nameOf(Object object) {
        return requireNonNull(setup.observer()).names().of(object);
    }

    /** Gives the trace, if there is one, a name for an object: a string, or one {@link Names.Derived derived}. */
    public void name(Object object, Object name) {
        Observer observer = setup.observer();
        if (observer != null) {
            observer.stored(object, name);
        }
    }

    Scheduler scheduler() {
        return scheduler;
    }

    void refresh(Actor actor) {
        scheduler.refresh(actor);
    }

    void changed(Actor actor) {
        touch(actor.lifeline());
        refresh(actor);
    }

    private Wake arriveAndAwait(Operation operation) {
        if (!operation.waits) {
            scheduler.await(operation.arrival());
            if (operation.isOpen() || operation.patience().nanos() == 0) {
                return scheduler.performAtOnce(operation);
            }
        }
        operation.arrived = true;
        // A loop that looks at the waiters must see this as a change.
        long mark = me().view().seen();
        world.change(me(), mark);
        Wake wake = scheduler.await(operation);
        world.change(me(), -mark);
        return wake;
    }
}
