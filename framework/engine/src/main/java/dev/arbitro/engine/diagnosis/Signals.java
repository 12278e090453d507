package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Mistakes in waiting on a monitor or a condition, and in waking those who do. */
final class Signals {
    private final Evidence evidence;

    private final Experiments experiments;

    Signals(Evidence evidence, Experiments experiments) {
        this.experiments = experiments;
        this.evidence = evidence;
    }

    Optional<Cause> spuriousWakeUp() {
        return evidence.last(event -> event.spurious && event.isInProgram())
                .map(woken -> Cause.of(
                        Mistake.WAIT_UNDER_IF,
                        woken.place(),
                        "%s goes on after the wait on %s, although nobody woke it and what it waited for has not happened.",
                        woken.thread.name(),
                        woken.place()));
    }

    /** The failing thread was woken, another had the lock first, and no loop made it look again. */
    Optional<Cause> overtakenWaiter() {
        ScheduledThread failing = evidence.last().thread;
        return evidence.last(
                        event -> event.thread == failing && event.endsWait() && !event.timedOut && event.isInProgram())
                .filter(this::isOutsideAnyLoop)
                .flatMap(woken -> evidence.lastBefore(woken.index, event -> event.woken.contains(failing))
                        .flatMap(signal -> evidence.between(signal, woken)
                                .filter(event ->
                                        event.resource() == woken.resource() && !event.held.contains(woken.resource()))
                                .findFirst())
                        .map(first -> Cause.of(
                                Mistake.WAIT_UNDER_IF,
                                woken.place(),
                                "%s does not check again after the wait on %s, and %s had the lock between the signal and its return.",
                                failing.name(),
                                woken.place(),
                                first.thread.name())));
    }

    Optional<Cause> wrongWaiter() {
        return firstForAWaiter(wait -> evidence.after(wait)
                        .filter(signal -> signal.passedOver.contains(wait.thread) && signal.isInProgram())
                        .reduce((first, second) -> second)
                        .map(signal -> Cause.of(
                                Mistake.WRONG_WAITER,
                                signal.place(),
                                "The signal on %s wakes only %s, and %s, which needed to hear it, goes on waiting on %s.",
                                signal.place(),
                                signal.woken.get(0).name(),
                                wait.thread.name(),
                                wait.place())))
                .filter(cause -> experiments.isMendedByWakingAll());
    }

    /** What a waiter had checked was changed, no signal reached it, and it goes on if it is woken. */
    Optional<Cause> missingSignal() {
        return firstForAWaiter(wait -> {
            List<Event> checks = checksBefore(wait);
            return evidence.after(wait)
                    .filter(change -> change.writes() && checks.stream().anyMatch(change::usesTheSameAs))
                    .reduce((first, second) -> second)
                    .filter(change -> change.isInProgram()
                            && evidence.after(change).noneMatch(signal -> signal.signals(wait.waitSet))
                            && goesOnIfWoken(wait))
                    .map(change -> unsignalled(change, wait));
        });
    }

    /** The signal came first, and the thread that it was meant for waits without asking whether it has. */
    Optional<Cause> waitWithoutCondition() {
        return firstForAWaiter(wait -> evidence.lastBefore(wait.index, signal -> signal.signals(wait.waitSet))
                .filter(signal ->
                        signal.isInProgram() && signal.thread != wait.thread && !signal.woken.contains(wait.thread))
                .filter(signal -> evidence.after(wait).noneMatch(later -> later.passedOver.contains(wait.thread)))
                .filter(signal -> evidence.pastOf(wait)
                        .takeWhile(event -> event.sharesMethodWith(wait) && event.held.containsAll(wait.held))
                        .noneMatch(event -> event.type == Event.Type.LOOP_HEAD || isChangedByOthers(event)))
                .map(signal -> Cause.of(
                        Mistake.WAIT_WITHOUT_CONDITION,
                        wait.place(),
                        "%s waits on %s without checking whether it must. The signal on %s has come already, and is lost.",
                        wait.thread.name(),
                        wait.place(),
                        signal.place())));
    }

    /** A thread looked without the lock, and the change and its signal came before it began to wait. */
    Optional<Cause> checkOutsideMonitor() {
        return firstForAWaiter(wait -> evidence.lastBefore(
                        wait.index, event -> event.thread == wait.thread && event.data != null)
                .filter(check -> !check.writes() && check.sharesMethodWith(wait) && !check.held.containsAll(wait.held))
                .flatMap(check -> evidence.between(check, wait)
                        .filter(change -> change.data == check.data && change.writes())
                        .flatMap(change -> evidence.between(change, wait))
                        .filter(signal -> signal.signals(wait.waitSet))
                        .findFirst()
                        .map(signal -> Cause.of(
                                Mistake.CHECK_OUTSIDE_MONITOR,
                                check.place(),
                                "%s checks %s on %s without the lock, so %s changes it and signals before the wait on %s begins.",
                                wait.thread.name(),
                                evidence.nameOf(requireNonNull(check.data)),
                                check.place(),
                                signal.thread.name(),
                                wait.place()))));
    }

    /** A thread waits on an object whose field has since been given another, and that one was signalled in vain. */
    Optional<Cause> replacedMonitor() {
        return firstForAWaiter(wait -> evidence.replacements().stream()
                .filter(replaced -> replaced.before() == wait.waitSet)
                .filter(replaced -> evidence.after(wait).noneMatch(signal -> signal.signals(wait.waitSet)))
                .filter(replaced -> evidence.after(wait).anyMatch(signal -> signal.signals(replaced.after())))
                .findFirst()
                .map(replaced -> Cause.of(
                        Mistake.LOCK_NOT_SHARED,
                        replaced.place(),
                        "%s becomes another object on %s, so %s waits on the old one and the signal goes to the new one.",
                        replaced.field(),
                        replaced.place(),
                        wait.thread.name())));
    }

    /** For a thread that has used a monitor which it does not hold. */
    Optional<Cause> replacedWhileHeld() {
        Set<Resource> held = evidence.holdings().heldBy(evidence.last().thread);
        return evidence.replacements().stream()
                .filter(replaced -> held.stream().anyMatch(lock -> lock.owner() == replaced.before()))
                .findFirst()
                .map(replaced -> Cause.of(
                        Mistake.LOCK_NOT_SHARED,
                        replaced.place(),
                        "%s becomes another object on %s, so %s holds the lock of the old one and uses the new one.",
                        replaced.field(),
                        replaced.place(),
                        evidence.last().thread.name()));
    }

    /** The reads since the thread took the lock, or last waited. */
    private List<Event> checksBefore(Event wait) {
        return evidence.pastOf(wait)
                .takeWhile(event -> event.held.containsAll(wait.held)
                        && event.type != Event.Type.LOOP_HEAD
                        && event.type != Event.Type.WAIT)
                .filter(event -> event.data != null && !event.writes())
                .toList();
    }

    private boolean isChangedByOthers(Event use) {
        return use.data != null
                && evidence.events().stream()
                        .anyMatch(other -> other.thread != use.thread && other.writes() && other.data == use.data);
    }

    private boolean goesOnIfWoken(Event wait) {
        Evidence woken = experiments.wakingAtTheEnd(wait.thread.id());
        return woken.sequelOf(woken.events().get(wait.index))
                .filter(event -> event.type == Event.Type.WAIT
                        || event.hasEffect()
                        || (event.type == Event.Type.STEP && !event.isOnLock() && event.data == null))
                .findFirst()
                .filter(event -> event.stack.equals(wait.stack))
                .isEmpty();
    }

    /** A signal that follows the change was meant for the waiter, but went elsewhere. */
    private Cause unsignalled(Event change, Event wait) {
        String variable = evidence.nameOf(requireNonNull(change.data));
        return evidence.sequelOf(change)
                .takeWhile(change::sharesMethodWith)
                .filter(event -> event.type == Event.Type.SIGNAL && event.woken.isEmpty())
                .findFirst()
                .map(signal -> Cause.of(
                        Mistake.MISSING_SIGNAL,
                        signal.place(),
                        "The signal on %s goes to %s and wakes nobody, while %s waits for this change of %s on %s.",
                        signal.place(),
                        evidence.names().of(requireNonNull(signal.waitSet)),
                        wait.thread.name(),
                        variable,
                        evidence.names().of(requireNonNull(wait.waitSet))))
                .orElseGet(() -> Cause.of(
                        Mistake.MISSING_SIGNAL,
                        change.place(),
                        "%s changes %s on %s and wakes nobody, so %s, which could now go on, still waits on %s.",
                        change.thread.name(),
                        variable,
                        change.place(),
                        wait.thread.name(),
                        wait.place()));
    }

    private boolean isOutsideAnyLoop(Event woken) {
        Resource lock = requireNonNull(woken.resource());
        return evidence.takingOf(lock, woken.thread, woken.index)
                .filter(taking -> evidence.sequelOf(taking)
                        .noneMatch(event -> event.type == Event.Type.LOOP_HEAD && event.held.contains(lock)))
                .isPresent();
    }

    /** Tries the beginning of each wait that never ended, or that a referee has found too long. */
    private Optional<Cause> firstForAWaiter(Function<Event, Optional<Cause>> diagnosis) {
        List<Event> ends = evidence.last().type == Event.Type.COMPLAINT ? evidence.lastCall() : evidence.stuck();
        return ends.stream()
                .filter(Event::endsWait)
                .flatMap(end -> evidence.pastOf(end)
                        .filter(event -> event.type == Event.Type.WAIT)
                        .limit(1))
                .filter(Event::isInProgram)
                .flatMap(wait -> diagnosis.apply(wait).stream())
                .findFirst();
    }
}
