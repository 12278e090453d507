package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.model.mutex.Monitor;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import java.util.List;
import java.util.Optional;

/** Mistakes in which a thread does not do what an interrupt asks of it. */
final class Interrupts {
    private final Evidence evidence;

    Interrupts(Evidence evidence) {
        this.evidence = evidence;
    }

    /** The failing thread's last wait for others was interrupted, and it fails while it is still in that method. */
    Optional<Cause> takenForSuccess() {
        return evidence.lastCall().stream()
                .filter(event -> event.operation != null && event.operation.canBlock() && !event.isFor(Purpose.EVENT))
                .findFirst()
                .filter(wait -> wait.interrupted
                        && !wait.isFor(Purpose.SLEEP)
                        && evidence.last().isInProgram())
                .filter(wait -> evidence.sequelOf(wait).noneMatch(event -> event.type == Event.Type.LOOP_HEAD))
                .map(wait -> Cause.of(
                        Mistake.IGNORED_INTERRUPT,
                        wait.place(),
                        "The wait on %s is interrupted, and %s goes on as if it had succeeded.",
                        wait.place(),
                        wait.thread.name()));
    }

    /** A thread that never ends was interrupted, and just went round its loop again. */
    Optional<Cause> swallowed() {
        return evidence.stuck().stream()
                .filter(stuck -> !stuck.thread.isInterrupted())
                .flatMap(stuck -> evidence.pastOf(stuck)
                        .filter(event -> event.interrupted)
                        .limit(1))
                .filter(wait -> wait.isInProgram() && goesStraightRound(wait))
                .findFirst()
                .map(wait -> Cause.of(
                        Mistake.IGNORED_INTERRUPT,
                        wait.place(),
                        "%s is interrupted on %s and carries on with its loop, so the interrupt is lost.",
                        wait.thread.name(),
                        wait.place()));
    }

    /** For a failure right after a call that has gone on waiting in spite of an interrupt. */
    Optional<Cause> outlasted() {
        return evidence.lastCall().stream()
                .filter(wait -> isDeaf(wait) && !evidence.last().isInProgram() && evidence.timePassesDuring(wait))
                .findFirst()
                .map(Interrupts::outlasting);
    }

    /** Only if nobody else is stuck, but for those who join it: the interrupt may not be meant for this wait. */
    Optional<Cause> outlastedForEver() {
        List<Event> stuck = evidence.stuck();
        return stuck.stream()
                .filter(Interrupts::isDeaf)
                .findFirst()
                .filter(wait -> stuck.stream().allMatch(other -> isDeaf(other) || other.isFor(Purpose.COMPLETION)))
                .map(Interrupts::outlasting);
    }

    private boolean goesStraightRound(Event wait) {
        return evidence.sequelOf(wait)
                .filter(event -> event.type == Event.Type.LOOP_HEAD || event.hasEffect() || !event.isInProgram())
                .findFirst()
                .filter(head -> head.type == Event.Type.LOOP_HEAD && head.isInProgram() && wait.isWithin(head.place()))
                .isPresent();
    }

    /** Entering a monitor cannot be interrupted, and nobody expects that. */
    private static boolean isDeaf(Event wait) {
        return wait.outlastsInterrupt
                && wait.isInProgram()
                && !wait.isFor(Purpose.EVENT)
                && !wait.isFor(Purpose.SLEEP)
                && !(wait.resource() instanceof Monitor);
    }

    private static Cause outlasting(Event wait) {
        return Cause.of(
                Mistake.IGNORED_INTERRUPT,
                wait.place(),
                "%s is interrupted, but the wait on %s is one that no interrupt ends.",
                wait.thread.name(),
                wait.place());
    }
}
