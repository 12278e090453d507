package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.scheduler.Use;
import java.util.Optional;

/** Explains a window that opens with a check, which no longer holds when the thread acts on it. */
final class StaleChecks {
    private final Evidence evidence;

    StaleChecks(Evidence evidence) {
        this.evidence = evidence;
    }

    Optional<Cause> causeOf(Window window) {
        return window.first().stream()
                .filter(check -> isCheck(check, window) && !isRepeated(check) && !isValidated(check, window))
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

    /** The second action takes a lock and looks again before it acts. If that is not enough, the fault is in what it asks. */
    private static boolean isValidated(Event check, Window window) {
        Evidence passing = window.passing();
        String variable = passing.nameOf(requireNonNull(window.twinOf(check).data));
        return window.second().stream()
                .takeWhile(event -> !event.hasEffect())
                .anyMatch(read -> read.data != null
                        && !read.held.isEmpty()
                        && passing.nameOf(read.data).equals(variable));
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
                .filter(event -> window.isNarrow(check, event)
                        && window.second().stream().anyMatch(Event::hasEffect))
                .findFirst());
        // A compare-and-set with nothing before it checks again by itself.
        boolean checksItself = update.filter(
                        event -> event.use == Use.CHECKS_AND_WRITES && window.isNarrow(check, event))
                .isPresent();
        if (act.isEmpty() || checksItself || check.placeBeside(act.get()).isEmpty()) {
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
}
