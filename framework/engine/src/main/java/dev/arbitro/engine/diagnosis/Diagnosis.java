package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.problem.ExceptionMessage;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.replay.Schedule;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Follows a failing schedule once more, and tries each kind of mistake that could explain its problem. */
public final class Diagnosis {
    /** Each step of the evidence costs a walk of the stack. */
    private static final long MOST_STEPS = 2_000;

    private final Problem problem;
    private final Schedule schedule;
    private final Experiments experiments;
    private final Evidence evidence;
    private final Signals signals;
    private final Interleavings interleavings;
    private final Windows windows;
    private final Permits permits;
    private final Locks locks;
    private final Timeouts timeouts;
    private final Interrupts interrupts;

    private Diagnosis(Subject subject, Schedule schedule, Problem problem) {
        this.problem = problem;
        this.schedule = schedule;
        this.experiments = new Experiments(subject, schedule, problem);
        this.evidence = experiments.failing();
        this.signals = new Signals(evidence, experiments);
        this.interleavings = new Interleavings(evidence);
        this.windows = new Windows(evidence, experiments);
        this.permits = new Permits(evidence, experiments);
        this.locks = new Locks(evidence);
        this.timeouts = new Timeouts(evidence);
        this.interrupts = new Interrupts(evidence);
    }

    /** Takes a schedule that shows the problem after so many steps. Of warnings, only busy-waiting has a cause. */
    public static Optional<Cause> of(Subject subject, Schedule schedule, Problem problem, long steps) {
        if (!problem.error()) {
            return polling(problem);
        }
        return steps > MOST_STEPS || problem.kind() == Problem.Kind.LIMIT
                ? Optional.empty()
                : new Diagnosis(subject, schedule, problem).cause();
    }

    private static Optional<Cause> polling(Problem problem) {
        return Optional.ofNullable(problem.place())
                .filter(place -> problem.kind() == Problem.Kind.BUSY_WAIT && place.line() > 0)
                .map(place -> Cause.of(
                        Mistake.POLLING,
                        place,
                        "The code on %s runs again and again until another thread acts, where it should block.",
                        place));
    }

    private Optional<Cause> cause() {
        if (evidence.events().isEmpty()) {
            return problem.kind() == Problem.Kind.EXCEPTION ? thrown() : Optional.empty();
        }
        return candidates().stream()
                .flatMap(candidate -> candidate.get().stream())
                .findFirst()
                .filter(cause -> evidence.isOwn(cause.place()));
    }

    /** The surest first. */
    private List<Supplier<Optional<Cause>>> candidates() {
        if (schedule.needs(Choice.STALE_READ)) {
            return List.of(this::staleRead);
        }
        if (schedule.needs(Choice.SPURIOUS_WAKE_UP)) {
            return List.of(signals::spuriousWakeUp);
        }
        if (evidence.last().type == Event.Type.COMPLAINT) {
            return List.of(new Delays(evidence)::cause, signals::wrongWaiter);
        }
        return switch (problem.kind()) {
            case DEADLOCK ->
                List.of(
                        locks::leftRunning,
                        locks::cause,
                        signals::replacedMonitor,
                        signals::checkOutsideMonitor,
                        ifMinimal(interleavings::cause),
                        signals::wrongWaiter,
                        signals::missingSignal,
                        signals::waitWithoutCondition,
                        interrupts::swallowed,
                        interrupts::outlastedForEver,
                        permits::stolen,
                        windows::cause);
            case VIOLATION ->
                List.of(
                        ifMinimal(interleavings::cause),
                        interleavings::readLockCause,
                        ifMinimal(signals::overtakenWaiter),
                        timeouts::ignoredFailure,
                        timeouts::cause,
                        interrupts::takenForSuccess,
                        interrupts::outlasted,
                        permits::releasedWithoutAcquire,
                        locks::leaked,
                        permits::stolen,
                        windows::cause);
            case EXCEPTION ->
                ExceptionMessage.isOfLockNotHeld(problem)
                        ? List.of(
                                signals::replacedWhileHeld,
                                timeouts::ignoredFailure,
                                ifMinimal(timeouts::cause),
                                this::thrown)
                        : List.of(
                                ifMinimal(interleavings::cause),
                                ifMinimal(signals::overtakenWaiter),
                                () -> thrown().filter(
                                                cause -> evidence.isOfOneThread() || experiments.throwsOnAnySchedule()),
                                windows::cause);
            case RACE -> List.of(interleavings::readLockCause, interleavings::unguardedCollection);
            case BUSY_WAIT -> List.of(ifMinimal(interleavings::cause));
            case LIMIT, FORBIDDEN, UNMODELLED -> List.of();
        };
    }

    private Supplier<Optional<Cause>> ifMinimal(Supplier<Optional<Cause>> candidate) {
        return () -> evidence.isOfMinimalRun() ? candidate.get() : Optional.empty();
    }

    private Optional<Cause> staleRead() {
        return evidence.events().stream()
                .filter(event -> event.stale && event.isInProgram() && event.data != null)
                .findFirst()
                .map(read -> Cause.of(
                        Mistake.MISSING_VOLATILE,
                        read.place(),
                        "%s reads an old value of %s on %s: no volatile field and no common lock orders the write before that read.",
                        read.thread.name(),
                        evidence.nameOf(requireNonNull(read.data)),
                        read.place()));
    }

    private Optional<Cause> thrown() {
        return Optional.ofNullable(problem.place())
                .map(place -> new Cause(Mistake.THROWS, place, problem.message().apply(evidence.names())));
    }
}
