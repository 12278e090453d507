package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.model.mutex.Mutex;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Use;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Something that a thread did, or is about to do. */
final class Event {
    enum Type {
        STEP,
        /** Begins to wait on a monitor or a condition. */
        WAIT,
        SIGNAL,
        /** Uses a variable under a lock, which is no step. */
        ACCESS,
        LOOP_HEAD,
        /** Drops the result of a call that has returned false. */
        IGNORED_FAILURE,
        /** A referee finds that another thread has kept this one waiting. */
        COMPLAINT
    }

    final Type type;
    final ScheduledThread thread;

    /** The program's lines on the stack, the innermost first. */
    final List<Place> stack;

    /** The locks that its thread held just before. */
    final Set<Resource> held;

    /** Its position in the run. A step that never came has none. */
    int index = Integer.MAX_VALUE;

    /** The position from which its thread was about to take this step. */
    int announcedAt;

    /** Which of the strategy's picks it belongs to. */
    int pick;

    @Nullable
    Operation operation;

    /** The monitor or condition of a wait or a signal. */
    @Nullable
    Object waitSet;

    /** The variable or collection that it uses. */
    @Nullable
    Resource data;

    /** The pool of a worker that waits for its next task. */
    @Nullable
    Object idleIn;

    Use use = Use.ASKS;

    /** Of the element that it uses, if it uses only one. */
    @Nullable
    Object key;

    boolean stale;
    boolean spurious;
    boolean timedOut;
    boolean early;
    boolean interrupted;

    /** Whether it is an attempt such as {@code tryLock} that returned false. */
    boolean refused;

    /** Whether it is a wait that no interrupt ends, in a thread that has one. */
    boolean outlastsInterrupt;

    /** For a semaphore, the permits that it adds. */
    long levelChange;

    /** What a read finds, such as "= 3". */
    String value = "";

    List<ScheduledThread> woken = List.of();
    List<ScheduledThread> passedOver = List.of();

    Event(Type type, ScheduledThread thread, List<Place> stack, Set<Resource> held) {
        this.type = type;
        this.thread = thread;
        this.stack = stack;
        this.held = held;
    }

    boolean writes() {
        return use.writes();
    }

    boolean isInProgram() {
        return !stack.isEmpty();
    }

    Place place() {
        return stack.get(0);
    }

    @Nullable
    Resource resource() {
        return operation == null ? null : operation.resource();
    }

    boolean isOnSemaphore() {
        Resource resource = resource();
        return resource != null && resource.owner() instanceof Semaphore;
    }

    boolean isOnLock() {
        return resource() instanceof Mutex || isOnSemaphore();
    }

    /** Whether it tried to get something, and has not. */
    boolean failed() {
        return timedOut || interrupted || refused;
    }

    /** Whether it can make a difference to other threads, or to a game. Taking or giving back a lock does not. */
    boolean hasEffect() {
        if (data != null || operation == null) {
            return writes() || type == Type.SIGNAL;
        }
        return operation.isWrite() && !(resource() instanceof Mutex) && !failed();
    }

    boolean isFor(Purpose purpose) {
        return operation != null && operation.purpose() == purpose;
    }

    /** Whether it has waited for what another thread does, as a join does, and not only for a lock or for time. */
    boolean waitsForOthers() {
        return operation != null && operation.canBlock() && !timedOut && !isOnLock() && !isFor(Purpose.EVENT);
    }

    boolean signals(@Nullable Object monitorOrCondition) {
        return type == Type.SIGNAL && waitSet == monitorOrCondition;
    }

    /** Whether it is the end of a wait on a monitor or a condition. */
    boolean endsWait() {
        return operation != null && operation.isWaiting() && operation.resource() instanceof Mutex;
    }

    /** Whether one is in the method of the other, or in one that it called. */
    boolean sharesMethodWith(Event other) {
        return isInProgram() && other.isInProgram() && (isWithin(other.place()) || other.isWithin(place()));
    }

    /** Whether both use one variable, or surely one element. Comparing other keys would run the program's code. */
    boolean usesTheSameAs(Event other) {
        boolean isPlain = key instanceof String || key instanceof Number || key instanceof Character;
        return data == other.data
                && (key == null || other.key == null || key == other.key || (isPlain && key.equals(other.key)));
    }

    /** Its line in the innermost method that both were called from, or are in. */
    Optional<Place> placeBeside(Event other) {
        return stack.stream().filter(other::isWithin).findFirst();
    }

    boolean isWithin(Place method) {
        return stack.stream()
                .anyMatch(frame ->
                        frame.method().equals(method.method()) && frame.file().equals(method.file()));
    }
}
