package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** For a thread that a referee has seen kept waiting: finds who held a lock that it needed while doing something slow. */
final class Delays {
    private final Evidence evidence;

    Delays(Evidence evidence) {
        this.evidence = evidence;
    }

    Optional<Cause> cause() {
        return evidence.lastCall().stream()
                .filter(wanting -> wanting.resource() != null && !wanting.isFor(Purpose.EVENT) && !wanting.endsWait())
                .flatMap(wanting -> blockerOf(wanting).stream())
                .findFirst();
    }

    /** A holder that sleeps is the end of the line. One that waits for a further lock is only a link in it. */
    private Optional<Cause> blockerOf(Event wanting) {
        Resource lock = requireNonNull(wanting.resource());
        return Stream.concat(evidence.events().stream().skip(wanting.announcedAt), evidence.stuck().stream())
                .filter(wait -> wait.thread != wanting.thread && wait.announcedAt <= wanting.index && isSlow(wait))
                .sorted(Comparator.comparing(wait -> !wait.isFor(Purpose.SLEEP)))
                .flatMap(wait -> takingHeldIn(wait, lock).flatMap(wait::placeBeside).stream()
                        .map(place -> Cause.of(
                                Mistake.WAIT_HOLDING_LOCK,
                                place,
                                "%s keeps %s locked all through the slow call on %s, and %s needs that lock on %s.",
                                wait.thread.name(),
                                evidence.nameOf(lock),
                                place,
                                wanting.thread.name(),
                                wanting.place())))
                .findFirst();
    }

    /** Whether time has passed while its thread waited for it. */
    private boolean isSlow(Event step) {
        return step.type == Event.Type.STEP
                && step.isInProgram()
                && (step.isFor(Purpose.SLEEP)
                        || (requireNonNull(step.operation).canBlock() && evidence.timePassesDuring(step)));
    }

    /** A concurrent map is locked for as long as a function that it was given runs. */
    private Optional<Event> takingHeldIn(Event wait, Resource lock) {
        return wait.held.contains(lock)
                ? evidence.takingOf(lock, wait.thread, wait.index)
                : evidence.pastOf(wait)
                        .filter(call -> call.resource() == lock)
                        .findFirst()
                        .filter(call ->
                                call.data != null && call.isInProgram() && wait.stack.indexOf(call.place()) > 0);
    }
}
