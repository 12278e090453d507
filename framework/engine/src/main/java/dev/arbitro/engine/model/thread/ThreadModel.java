package dev.arbitro.engine.model.thread;

import dev.arbitro.engine.model.Identity;
import dev.arbitro.engine.model.Redirects;
import dev.arbitro.engine.model.Replaces;
import dev.arbitro.engine.model.lock.Monitor;
import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Names;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.RunLocal;
import dev.arbitro.engine.scheduler.Thrown;
import dev.arbitro.engine.scheduler.Wake;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Models {@link Thread}. The real thread is never started: it only keeps the name, the priority and the task. */
@Replaces(Thread.class)
public class ThreadModel extends Thread {
    private static final RunLocal<Shared> SHARED = new RunLocal<>(run -> new Shared());

    private static final class Shared {
        int unnamed;
        long created;

        @Nullable
        UncaughtExceptionHandler defaultHandler;
    }

    private final Execution run = Execution.current();
    private final long id = ++SHARED.get().created;
    private final Class<?> sort;
    private final Resource birth = new Resource((Names.Derived) names -> getName());
    private final Map<Object, @Nullable Object> locals = new LinkedHashMap<>();
    private @Nullable Actor actor;
    private @Nullable Actor starter;
    private boolean interruptedBeforeStart;
    private @Nullable UncaughtExceptionHandler handler;

    /** What {@link Parking} says that the thread waits for. */
    @Nullable
    Object blocker;

    public ThreadModel() {
        this((Runnable) null);
    }

    public ThreadModel(@Nullable Runnable task) {
        this((ThreadGroup) null, task);
    }

    public ThreadModel(String name) {
        this(null, null, name);
    }

    public ThreadModel(@Nullable Runnable task, String name) {
        this(null, task, name);
    }

    public ThreadModel(@Nullable ThreadGroup group, @Nullable Runnable task) {
        this(group, task, "Thread-" + SHARED.get().unnamed++);
    }

    public ThreadModel(@Nullable ThreadGroup group, String name) {
        this(group, null, name);
    }

    public ThreadModel(@Nullable ThreadGroup group, @Nullable Runnable task, String name) {
        this(group, task, name, 0);
    }

    public ThreadModel(@Nullable ThreadGroup group, @Nullable Runnable task, String name, long stackSize) {
        this(group, task, name, stackSize, true);
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only kept, for the program to read back.
    public ThreadModel(
            @Nullable ThreadGroup group, @Nullable Runnable task, String name, long stackSize, boolean inherits) {
        super(group, task, name, stackSize, false);
        sort = task == null ? getClass() : task.getClass();
        super.setDaemon(run.me().isDaemon());
        super.setContextClassLoader(of(run.me()).getContextClassLoader());
        if (run.me().thread() instanceof ThreadModel parent) {
            super.setPriority(parent.getPriority());
            if (inherits) {
                ThreadLocals.inherit(parent.locals, locals);
            }
        }
    }

    /** The face of a thread that the program did not create. */
    private ThreadModel(Actor running) {
        super(null, null, running.name(), 0, false);
        sort = running.sort();
        super.setDaemon(running.isDaemon());
        super.setContextClassLoader(Thread.currentThread().getContextClassLoader());
        actor = running;
        running.appearAs(this, this::getName);
    }

    public static ThreadModel of(Actor actor) {
        return actor.thread() instanceof ThreadModel model ? model : new ThreadModel(actor);
    }

    @Redirects(Thread.class)
    public static Thread currentThread() {
        return of(Execution.current().me());
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Only one thread runs at a time.
    public void start() {
        run.await(Operation.write(birth, "starts {}").as(Role.START));
        if (actor != null) {
            throw new IllegalThreadStateException();
        }
        starter = run.me();
        actor = run.threads().start(getName(), isDaemon(), sort, this::runAndHandle);
        actor.appearAs(this, this::getName);
        actor.afterEnd(() -> Monitor.announceEndOf(this));
        if (interruptedBeforeStart) {
            actor.interrupt();
        }
    }

    @Override
    public void interrupt() {
        run.await(Operation.write(birth, "interrupts {}").global());
        if (actor == null) {
            interruptedBeforeStart = true;
        } else {
            actor.interrupt();
        }
    }

    @Override
    public boolean isInterrupted() {
        Actor started = started();
        return started == null ? interruptedBeforeStart : isInterrupted(started);
    }

    /** Takes a step. */
    public static boolean isInterrupted(Actor actor) {
        Execution run = Execution.current();
        run.read(actor.lifeline(), "asks whether {} is interrupted");
        return run.outcome(actor.isInterrupted());
    }

    @Redirects(value = Thread.class, name = "interrupted")
    public static boolean clearInterrupt() {
        Execution run = Execution.current();
        run.write(run.me().lifeline(), "Thread.interrupted()");
        return run.outcome(run.me().clearInterrupt());
    }

    @Redirects(value = Thread.class, receiver = true)
    public static void join(Thread thread) throws InterruptedException {
        join(thread, Patience.INTERRUPTIBLY);
    }

    @Redirects(value = Thread.class, receiver = true)
    public static void join(Thread thread, long millis) throws InterruptedException {
        join(thread, millis, 0);
    }

    @Redirects(value = Thread.class, receiver = true)
    public static void join(Thread thread, long millis, int nanos) throws InterruptedException {
        join(thread, Patience.ofMillis(millis, nanos));
    }

    @Redirects(value = TimeUnit.class, receiver = true)
    public static void timedJoin(TimeUnit unit, Thread thread, long timeout) throws InterruptedException {
        if (timeout > 0) {
            join(thread, Patience.of(timeout, unit));
        }
    }

    @Redirects(value = Thread.class, receiver = true)
    public static boolean isAlive(Thread thread) {
        Actor started = ((ThreadModel) thread).started();
        if (started == null) {
            return false;
        }
        Execution.current().read(started.lifeline(), "asks whether {} is alive");
        return Execution.current().outcome(!started.isFinished());
    }

    @Override
    public State getState() {
        run.inspect(birth, "looks at the state of {}");
        if (actor == null || actor.isFinished()) {
            return actor == null ? State.NEW : State.TERMINATED;
        }
        if (!actor.isBlocked()) {
            return State.RUNNABLE;
        }
        Operation next = actor.next();
        if (next.resource() instanceof Monitor && !next.isDormant()) {
            return State.BLOCKED;
        }
        return next.patience().timed() ? State.TIMED_WAITING : State.WAITING;
    }

    @Redirects(value = Thread.class, name = "activeCount")
    public static int countActive() {
        Execution run = Execution.current();
        run.await(Operation.local("Thread.activeCount()").global());
        int active = (int) run.threads().all().stream()
                .filter(actor -> actor.id() > 0 && !actor.isFinished())
                .count();
        run.me().view().see(active);
        return active;
    }

    @Redirects(value = Thread.class, receiver = true)
    public static void setDaemon(Thread thread, boolean daemon) {
        if (((ThreadModel) thread).actor != null && isAlive(thread)) {
            throw new IllegalThreadStateException();
        }
        thread.setDaemon(daemon);
    }

    @Override
    public long getId() {
        return id;
    }

    @Redirects(value = Thread.class, receiver = true)
    public static long threadId(Thread thread) {
        return ((ThreadModel) thread).id;
    }

    @Override
    public StackTraceElement[] getStackTrace() {
        return new Throwable().getStackTrace();
    }

    @Override
    public void setUncaughtExceptionHandler(@Nullable UncaughtExceptionHandler newHandler) {
        handler = newHandler;
    }

    @Override
    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler != null ? handler : super.getUncaughtExceptionHandler();
    }

    @Redirects(value = Thread.class, name = "setDefaultUncaughtExceptionHandler")
    public static void setDefaultHandler(@Nullable UncaughtExceptionHandler newHandler) {
        SHARED.get().defaultHandler = newHandler;
    }

    @Redirects(value = Thread.class, name = "getDefaultUncaughtExceptionHandler")
    public static @Nullable UncaughtExceptionHandler defaultHandler() {
        return SHARED.get().defaultHandler;
    }

    @Override
    public int hashCode() {
        return Identity.of(this);
    }

    @Override
    public String toString() {
        return "Thread[" + getName() + "," + getPriority() + ",main]";
    }

    /** The scheduler's thread, or null before the start. */
    public @Nullable Actor actor() {
        return actor;
    }

    Map<Object, @Nullable Object> locals() {
        return locals;
    }

    /** As {@link #actor}, but a step if it could race with the start. */
    @Nullable
    Actor started() {
        boolean racesWithStart = actor == null || (starter != null && starter != run.me() && actor != run.me());
        if (racesWithStart) {
            run.await(Operation.read(birth, "looks at {}").hidden());
        }
        return actor;
    }

    /** A thread that has ended is joined even by one that is interrupted. */
    private static void join(Thread thread, Patience patience) throws InterruptedException {
        Actor target = ((ThreadModel) thread).started();
        if (target != null) {
            Execution run = Execution.current();
            Operation join =
                    Operation.read(target.lifeline(), "joins {}").needs(1).with(patience);
            // The JDK joins by waiting on the thread's monitor, and so lets go of it.
            boolean letsGo = Monitor.isHeld(thread) && isAlive(thread) && !isInterrupted(run.me());
            Wake wake = letsGo ? Monitor.of(thread).releasedDuring(join) : run.await(join);
            if (!target.isFinished()) {
                wake.succeeded();
            }
        }
    }

    /** A program that installs a handler expects exceptions, so they are only warnings. A failed assertion never is. */
    @SuppressWarnings("DoNotCall") // Calling run is this thread's start.
    private void runAndHandle() {
        try {
            run();
        } catch (RuntimeException thrown) {
            run.threads().checkNotOver();
            UncaughtExceptionHandler expecting = handler != null ? handler : defaultHandler();
            if (expecting == null) {
                throw thrown;
            }
            run.me().view().unwindTo(-1);
            Problem problem = Thrown.problem(getName(), thrown);
            run.report(new Problem(problem.kind(), false, "", problem.message(), problem.help()));
            expecting.uncaughtException(this, thrown);
        }
    }
}
