package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.model.mutex.Mutex;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import java.util.List;
import java.util.Optional;

/** Explains a window that opens with something that lets another thread go on, before the work for it is done. */
final class EarlySignals {
    private EarlySignals() {}

    static Optional<Cause> causeOf(Window window) {
        return window.second().stream()
                .filter(Event::hasEffect)
                .findFirst()
                .flatMap(late -> window.first().stream()
                        .filter(signal -> window.isNarrow(signal, late)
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
}
