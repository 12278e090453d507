package dev.arbitro.engine.model.container;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.jdk.JdkMember;
import dev.arbitro.engine.jdk.JdkTable;
import dev.arbitro.engine.memory.Heap;
import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.model.mutex.Monitor;
import dev.arbitro.engine.problem.Frames;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.ThreadList;
import dev.arbitro.engine.scheduler.Use;
import dev.arbitro.engine.scheduler.WaitLimit;
import dev.arbitro.engine.site.AccessSite;
import dev.arbitro.engine.site.CallSite;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call through to the JDK's code, from the step that allows it to its return. */
@Fingerprinted("Lasts for one call of one thread.")
public final class Call {
    private final Container container;
    private final Execution run;
    private final boolean writes;
    private final boolean returnsView;
    private @Nullable AccessSite site;
    private @Nullable Monitor monitor;
    private @Nullable JdkMember method;
    private boolean locked;
    private int structure;
    private long stepsAtStart;
    private int heapAtStart;

    private Call(Container container, boolean writes, boolean returnsView) {
        this.container = container;
        this.run = container.run;
        this.writes = writes;
        this.returnsView = returnsView;
    }

    /** Takes the index or key of a call that uses one element. Returns null if the receiver needs no model. */
    public static @Nullable Call begin(Object receiver, ReceiverClass type, @Nullable Object slot, CallSite site) {
        Container container = Container.of(receiver, type);
        if (container == null) {
            return null;
        }
        Call call = new Call(container, site.access().write(), site.returnsView());
        Execution run = container.run;
        Object named = container.safety == ThreadSafety.FUTURE ? receiver : container.root;
        call.enter(site, receiver == container.root ? slot : null, run.tracing().callOn(named, site.method()));
        call.method = site.member();
        if (run.tracing().isDiagnosed()) {
            run.tracing().tell(observer -> observer.used(container.resource(), useOf(site), slot));
        }
        if (container.safety != ThreadSafety.UNSAFE
                && run.threads().othersAreAlive()
                && !site.isAtomicOn(container.root.getClass())) {
            run.ruleOutProof("it calls " + site.method() + " on a "
                    + JdkMember.jdkClassOf(container.root.getClass()).getSimpleName() + ", which is not atomic");
        }
        return call;
    }

    /** For a model that uses a queue of the program's. */
    public static <T> T through(Object receiver, String method, Supplier<T> use) {
        return through(receiver, "{}." + method, false, use);
    }

    /** As {@link #through(Object, String, Supplier)}, for a use that traces leave out. */
    public static <T> T unseen(Object receiver, Supplier<T> use) {
        return through(receiver, "uses {}", true, use);
    }

    private static <T> T through(Object receiver, String action, boolean hidden, Supplier<T> use) {
        Container container = Container.of(receiver);
        if (container == null) {
            return use.get();
        }
        Call call = new Call(container, true, false);
        call.step(action, hidden);
        return call.make(use);
    }

    /** Waits until a queue can serve the call, and makes it in that step. Returns null after a timeout. */
    static <T> @Nullable T when(Object queue, String method, BooleanSupplier possible, WaitLimit limit, Supplier<T> use)
            throws InterruptedException {
        Container container = requireNonNull(Container.of(queue));
        ScheduledThread me = container.run.me();
        Operation operation = Operation.write(container.resource(), "{}." + method)
                .when(() -> container.isUnlocked(me) && possible.getAsBoolean())
                .limitedBy(limit);
        if (!container.run.await(operation).succeeded()) {
            // Without a timeout, the JDK's own code has emptied the queue behind the scheduler's back.
            return limit.timed() ? null : when(queue, method, possible, limit, use);
        }
        return new Call(container, true, false).make(use);
    }

    /** Whether this call holds a monitor while it takes the monitor of its argument. */
    public boolean locksInTurn(Object argument) {
        return monitor != null
                && ThreadSafety.of(argument) == ThreadSafety.SYNCHRONIZED
                && !requireNonNull(method).on(container.root.getClass()).is(JdkTable.COPIES_ARGUMENT_FIRST);
    }

    /** Also for a call that throws. */
    public void end(@Nullable Object result) {
        if (run.threads().isOver()) {
            return;
        }
        if (locked) {
            container.holder = null;
        }
        if (holdsRealMonitor()) {
            run.threads().holdRealLocks(-1);
        }
        if (passesFunction()
                && Heap.current().wroteSince(heapAtStart)
                && run.threads().othersAreAlive()) {
            run.ruleOutProof("a function that it passed to a concurrent class changes shared memory");
        }
        if (writes) {
            container.afterChange();
        }
        run.fingerprint().see(container.location.content() + run.fingerprint().epoch());
        if (returnsView) {
            container.showAs(result);
        }
        if (monitor != null) {
            monitor.exit();
        } else if (site != null) {
            checkOverlap(site);
        } else if ((writes || locked) && run.usage().steps() != stepsAtStart) {
            run.touch(container.resource());
            run.ruleOutProof("it synchronises inside a function that it passed to a concurrent class");
        } else if (writes) {
            // The call publishes what a function that it was given has written, too.
            container.resource().releaseEdge();
        }
    }

    private static Use useOf(CallSite site) {
        if (!site.access().write()) {
            return site.member().is(JdkTable.FETCHES) ? Use.FETCHES : Use.ASKS;
        }
        return site.member().is(JdkTable.CHECKS_AND_WRITES)
                ? Use.CHECKS_AND_WRITES
                : site.member().is(JdkTable.UPDATES_IN_PLACE) ? Use.UPDATES : Use.WRITES;
    }

    private void enter(CallSite call, @Nullable Object slot, String action) {
        switch (container.safety) {
            case UNSAFE -> {
                site = call.access();
                useUnsynchronised(call, slot, action);
                structure = writes ? Contents.structureOf(container.root) : 0;
            }
            case SYNCHRONIZED -> {
                monitor = Monitor.of(container.root);
                monitor.enter(action);
            }
            default -> step(action, false);
        }
        start();
    }

    /** Elements are told apart only at sites that have raced on the whole, which spares most runs the cost. */
    private void useUnsynchronised(CallSite call, @Nullable Object slot, String action) {
        boolean usesSlot = slot != null && container.hasSlot(slot, writes);
        container.location.access(run, usesSlot || call.usesNoSlot() ? call.slotAccess() : call.access(), action);
        if (usesSlot && run.setup().points().isRacy(call.access().key())) {
            container.slot(requireNonNull(slot)).watch(run, call.access());
        }
    }

    private <T> T make(Supplier<T> use) {
        start();
        try {
            return use.get();
        } finally {
            end(null);
        }
    }

    private void step(String action, boolean hidden) {
        Resource resource = container.resource();
        Operation step = writes || needsLock() ? Operation.write(resource, action) : Operation.read(resource, action);
        run.await(hidden ? step.hidden() : step);
        ScheduledThread me = run.me();
        if (needsLock() && !container.isUnlocked(me)) {
            run.await(Operation.write(resource, action).when(() -> container.isUnlocked(me)));
        }
    }

    private void start() {
        locked = needsLock() && container.holder == null;
        if (locked) {
            container.holder = run.me();
        }
        if (holdsRealMonitor()) {
            run.threads().holdRealLocks(1);
        }
        if (writes) {
            container.beforeChange();
        }
        run.fingerprint().see(container.location.content() + run.fingerprint().epoch());
        stepsAtStart = run.usage().steps();
        if (passesFunction()) {
            heapAtStart = Heap.current().mark();
        }
    }

    /** Whether the JDK may run the program's code in this call twice, or beside another such call. Here it is atomic. */
    private boolean passesFunction() {
        return writes && (container.safety == ThreadSafety.LOCK_FREE || container.safety == ThreadSafety.WRITERS_LOCK);
    }

    private boolean needsLock() {
        return container.safety == ThreadSafety.ALL_LOCK || (writes && container.safety == ThreadSafety.WRITERS_LOCK);
    }

    private boolean holdsRealMonitor() {
        return monitor != null || (writes && container.safety == ThreadSafety.WRITERS_LOCK);
    }

    /** Another thread that has announced a use of the collection is, on a real machine, in the middle of it. */
    private void checkOverlap(AccessSite access) {
        if (!writes
                || access.origin().isTest()
                || !run.setup().points().isRacy(access.key())
                || run.result().isJudgingOver()) {
            return;
        }
        ThreadList others = container.resource().announced();
        if (others.size() == 0 || others.get(0).isInTestCode() || Contents.structureOf(container.root) == structure) {
            return;
        }
        String me = run.me().name();
        String other = others.get(0).name();
        Operation use = others.get(0).next();
        Place place = others.get(0).pending().place();
        throw run.fail(new Problem(
                Problem.Kind.RACE,
                true,
                "",
                names -> me + " changes the structure of " + names.of(container.root) + " at " + access.place()
                        + " while "
                        + other + " is in " + use.describe(names) + Frames.at(place)
                        + ". The collection is not thread-safe.",
                "Use it only under one lock, or take a collection from java.util.concurrent."));
    }
}
