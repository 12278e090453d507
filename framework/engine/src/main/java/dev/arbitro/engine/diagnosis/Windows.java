package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.model.mutex.Mutex;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.Use;
import java.util.List;
import java.util.Optional;

/** Mistakes that leave a {@link Window} open: two actions that had to be one, or to come in the other order. */
final class Windows {
    /** A schedule with more has not been shrunk, and most of them mean nothing. */
    private static final int MOST_PREEMPTIONS = 6;

    private final Evidence evidence;
    private final Experiments experiments;

    Windows(Evidence evidence, Experiments experiments) {
        this.evidence = evidence;
        this.experiments = experiments;
    }

    /** If windows on different lines are needed, nothing says which one is to blame. */
    Optional<Cause> cause() {
        List<Integer> preemptions = experiments.picks().preemptions();
        if (preemptions.size() > MOST_PREEMPTIONS) {
            return Optional.empty();
        }
        List<Cause> causes = preemptions.stream()
                .flatMap(preemption -> Window.around(preemption, experiments).stream())
                .flatMap(window -> staleCheck(window).or(() -> earlySignal(window)).stream())
                .toList();
        return causes.stream()
                .findFirst()
                .filter(first -> causes.stream().allMatch(other -> other.place().equals(first.place())));
    }

    private Optional<Cause> staleCheck(Window window) {
        return window.first().stream()
                .filter(check -> isCheck(check, window) && !isRepeated(check))
                .flatMap(check -> staleCheck(window, check).stream())
                .findFirst();
    }

    /** A read that an update follows is part of that. An attempt is only known to have failed if its thread then waits. */
    private boolean isCheck(Event use, Window window) {
        if (use.use == Use.CHECKS_AND_WRITES) {
            return evidence.stuck().stream()
                    .anyMatch(wait -> wait.thread == use.thread
                            && !wait.thread.isReady()
                            && wait.placeBeside(use).isPresent());
        }
        return use.data != null
                && window.first().stream()
                        .noneMatch(event -> event.writes() && event.data == use.data && event.index >= use.index);
    }

    /** A thread that notices the change and starts again has done nothing wrong. */
    private boolean isRepeated(Event check) {
        return evidence.sequelOf(check)
                .takeWhile(event -> event.isInProgram() && (!event.hasEffect() || event.stack.equals(check.stack)))
                .anyMatch(event ->
                        event.pick != check.pick && event.stack.equals(check.stack) && event.data == check.data);
    }

    private Optional<Cause> staleCheck(Window window, Event check) {
        Optional<Event> update = window.second().stream()
                .filter(event -> event.writes() && event.data == window.twinOf(check).data)
                .findFirst();
        Optional<Event> change = window.intruders().stream()
                .filter(event -> event.writes() && event.data == check.data)
                .findFirst();
        // With nothing changed, the check is to blame only if the run fails while a thread acts on it.
        boolean failsInTheAct = update.flatMap(check::placeBeside)
                .filter(evidence.last()::isWithin)
                .isPresent();
        Optional<Event> sameCheck = window.intruders().stream()
                .filter(event -> failsInTheAct
                        && event.data == check.data
                        && event.isInProgram()
                        && event.place().equals(check.place()))
                .findFirst();
        Optional<Event> act = update.or(() -> window.second().stream()
                .filter(event -> isNarrow(window, check, event)
                        && window.second().stream().anyMatch(Event::hasEffect))
                .findFirst());
        // A compare-and-set with nothing before it checks again by itself.
        boolean isValidated = update.filter(
                        event -> event.use == Use.CHECKS_AND_WRITES && isNarrow(window, check, event))
                .isPresent();
        if (act.isEmpty() || isValidated || check.placeBeside(act.get()).isEmpty()) {
            return Optional.empty();
        }
        return change.or(() -> sameCheck)
                .map(intruder -> new Interleavings(evidence)
                        .causeFrom(check)
                        .orElseGet(() -> Cause.of(
                                Mistake.CHECK_THEN_ACT,
                                check.placeBeside(act.get()).orElseThrow(),
                                "%s checks %s on %s and acts on that on %s. These are two steps, and %s %s in between.",
                                check.thread.name(),
                                evidence.nameOf(requireNonNull(check.data)),
                                check.placeBeside(act.get()).orElseThrow(),
                                act.get().placeBeside(check).orElseThrow(),
                                intruder.thread.name(),
                                change.isPresent() ? "changes it" : "makes the same check")));
    }

    private Optional<Cause> earlySignal(Window window) {
        return window.second().stream()
                .filter(Event::hasEffect)
                .findFirst()
                .flatMap(late -> window.first().stream()
                        .filter(signal -> isNarrow(window, signal, late)
                                && signal.placeBeside(late).isPresent())
                        .flatMap(signal -> window.intruders().stream()
                                .filter(intruder -> isLetInBy(signal, intruder, window))
                                .map(intruder -> earlySignal(signal, intruder, late)))
                        .findFirst());
    }

    private static Cause earlySignal(Event signal, Event intruder, Event late) {
        Place early = signal.placeBeside(late).orElseThrow();
        return Cause.of(
                Mistake.EARLY_SIGNAL,
                early,
                "Line %d lets %s go on too early, before %s has done %s.",
                early.line(),
                intruder.thread.name(),
                signal.thread.name(),
                late.placeBeside(signal).orElseThrow());
    }

    /** One who only reads what a lock's holder is changing may be at fault itself, for not taking that lock. */
    private static boolean isLetInBy(Event signal, Event intruder, Window window) {
        if (signal.isFor(Purpose.EVENT) || !intruder.isInProgram()) {
            return false;
        }
        // If both go on to take a lock, either may rightly come first, whatever they have written before.
        boolean onlyVieForALock = !intruder.waitsForOthers()
                && (signal.data != null || signal.resource() instanceof Mutex)
                && (usesALock(window.between()) || usesALock(window.second()))
                && usesALock(window.intruders());
        if (onlyVieForALock) {
            return false;
        }
        if (signal.data != null) {
            boolean isGuarded = window.held().stream().anyMatch(Mutex.class::isInstance);
            return signal.writes() && intruder.data == signal.data && (intruder.writes() || !isGuarded);
        }
        Resource resource = signal.resource();
        return signal.woken.contains(intruder.thread)
                || (resource != null
                        && resource == intruder.resource()
                        && (signal.hasEffect() || signal.levelChange > 0));
    }

    private static boolean usesALock(List<Event> events) {
        return events.stream().anyMatch(event -> event.resource() instanceof Mutex);
    }

    /** A thread that does much else in the window may be right, and another one wrong not to wait for it. */
    private static boolean isNarrow(Window window, Event from, Event to) {
        return window.between().stream()
                .noneMatch(event -> event.waitsForOthers()
                        || (event.hasEffect() && !event.stack.equals(from.stack) && !event.stack.equals(to.stack)));
    }
}
