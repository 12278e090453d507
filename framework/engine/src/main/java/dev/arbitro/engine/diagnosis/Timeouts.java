package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.ScheduledThread;
import java.util.Optional;

/** Mistakes in which a thread takes the passing of time for a sign that another is done. */
final class Timeouts {
    private final Evidence evidence;

    Timeouts(Evidence evidence) {
        this.evidence = evidence;
    }

    /** The failing thread's last wait must be the one that ended early, or it may have learnt better since. */
    Optional<Cause> cause() {
        ScheduledThread failing = evidence.last().thread;
        return evidence.last(event -> event.thread == failing && event.early && event.isInProgram())
                .filter(timeout -> evidence.after(timeout)
                        .noneMatch(later -> later.thread == failing ? waitsFor(later) : later.type == Event.Type.STEP))
                .map(this::causeOf);
    }

    /** An attempt failed, the thread dropped that result, and it did not wait again before the failure. */
    Optional<Cause> ignoredFailure() {
        return evidence.lastCall().stream()
                .takeWhile(event -> !waitsFor(event) && event.type != Event.Type.LOOP_HEAD)
                .filter(event -> event.type == Event.Type.IGNORED_FAILURE)
                .flatMap(ignoring -> evidence.pastOf(ignoring)
                        .takeWhile(event -> event.stack.contains(ignoring.place()) && !event.hasEffect())
                        .filter(attempt -> attempt.failed() && attempt.isOnLock())
                        .map(attempt -> Cause.of(
                                Mistake.IGNORED_TIMEOUT,
                                ignoring.place(),
                                "The call on %s %s, and %s goes on as if it had succeeded.",
                                ignoring.place(),
                                attempt.timedOut ? "times out" : "returns false",
                                ignoring.thread.name())))
                .findFirst();
    }

    private static boolean waitsFor(Event event) {
        boolean acquires = event.isOnSemaphore()
                && !event.failed()
                && requireNonNull(event.operation).canBlock();
        return event.type == Event.Type.WAIT || event.waitsForOthers() || acquires;
    }

    private Cause causeOf(Event timeout) {
        String thread = timeout.thread.name();
        return timeout.isFor(Purpose.SLEEP)
                ? Cause.of(
                        Mistake.SLEEP_FOR_SIGNAL,
                        timeout.place(),
                        "%s goes on after the sleep on %s as if the other threads were done, but a thread may be slower than any sleep.",
                        thread,
                        timeout.place())
                : Cause.of(
                        Mistake.IGNORED_TIMEOUT,
                        timeout.place(),
                        "The wait on %s times out, and %s goes on as if it had succeeded.",
                        timeout.place(),
                        thread);
    }
}
