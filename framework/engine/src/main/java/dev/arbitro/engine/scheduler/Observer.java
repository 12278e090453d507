package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.problem.Names;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Is told what happens in a run that is being explained. Searches run without one. */
public interface Observer {
    /** The running thread is about to wait for its turn. */
    void announced(ScheduledThread thread);

    /** The running thread has its turn. */
    void performed(ScheduledThread thread, WakeReason wake);

    /** The current step has had its effect. */
    void stepEnded();

    /** The running thread did something that is not a step. A {@code {}} in the action stands for the resource. */
    void noted(ScheduledThread thread, Resource resource, String action);

    /** The current step returns this. */
    void returned(boolean result);

    /** An exception has reached a handler of the running thread, or its end. */
    default void threw(Throwable thrown) {}

    /** The current step has done this instead, and the state of its resource would mislead. */
    void amended(String action);

    /** The program stored an object under a name. */
    void stored(Object object, Object name);

    /** The harness can draw its own state. */
    void depicted(Supplier<List<String>> picture);

    /** The program stored an object in a field of this one. */
    default void storedIn(Object holder, String field, Object value) {}

    /** The running thread uses a variable, or the element with this key of a collection. That may be its current step. */
    default void used(Resource variable, Use use, @Nullable Object key) {}

    /** The running thread has made a pool of threads. */
    default void madePool(Object pool) {}

    /** The running thread begins to wait on a monitor or a condition. */
    default void waits(Object waitSet) {}

    /** The current step ends a wait although nobody woke its thread. */
    default void wokeSpuriously() {}

    default void signalled(Object waitSet, List<ScheduledThread> woken, List<ScheduledThread> passedOver) {}

    /** The running thread enters a loop, or has come round it. */
    default void atLoopHead() {}

    /** The running thread drops the result of a call that has returned false. */
    default void ignoredFailure() {}

    /** The problem that follows is that another thread has kept the running one waiting. */
    default void keptWaiting() {}

    /** Whether it wants to hear of each use of a variable, and of each signal. */
    default boolean isDiagnosing() {
        return false;
    }

    Names names();

    /** Whether the current step is late enough to be kept. */
    boolean isStepTraced();
}
