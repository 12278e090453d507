package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.model.mutex.Mutex;
import dev.arbitro.engine.problem.Names;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Use;
import java.util.List;
import java.util.Optional;

/** Mistakes in which another thread comes between two uses of a variable that had to be one. */
final class Interleavings {
    /** One thread's two uses of a variable, and the change that another made between them. */
    private record Intrusion(Event first, Event change, Event second) {}

    private final Evidence evidence;

    Interleavings(Evidence evidence) {
        this.evidence = evidence;
    }

    /** The first spoils those after it. If they are on different variables, nothing says which one is to blame. */
    Optional<Cause> cause() {
        List<Intrusion> intrusions = evidence.events().stream()
                .filter(event -> event.data != null && event.isInProgram() && evidence.isOwn(event.place()))
                .flatMap(first -> intrusionAfter(first).stream())
                .toList();
        return intrusions.stream()
                .findFirst()
                .filter(first -> intrusions.stream()
                        .allMatch(other -> other.first().data == first.first().data
                                || other.first().place().equals(first.first().place())))
                .map(this::explain);
    }

    /** For a use that is known to be at fault. */
    Optional<Cause> causeFrom(Event first) {
        return intrusionAfter(first).map(this::explain);
    }

    /** For a failure in a thread that shares a read lock with another just then. */
    Optional<Cause> readLockCause() {
        ScheduledThread failing = evidence.last().thread;
        return evidence.holdings().heldBy(failing).stream()
                .filter(lock -> evidence.holdings().holdersOf(lock).size() > 1)
                // The failure may as well be that a writer is kept waiting.
                .filter(lock -> evidence.stuck().stream()
                        .noneMatch(
                                next -> next.resource() == lock && !next.held.contains(lock) && !next.thread.isReady()))
                .findFirst()
                .flatMap(lock -> readLock(lock, failing, evidence.holdings().holdersOf(lock), Integer.MAX_VALUE));
    }

    /** For two threads that are inside one collection. If only one of them holds a lock, the other is to blame. */
    Optional<Cause> unguardedCollection() {
        return evidence.last(event -> event.isFor(Purpose.RACY) && event.thread == evidence.last().thread)
                .flatMap(change -> evidence.stuck().stream()
                        .filter(other -> other.resource() == change.resource())
                        .findFirst()
                        .map(other -> other.held.isEmpty() && !change.held.isEmpty()
                                ? List.of(other, change)
                                : List.of(change, other)))
                .filter(both -> both.stream().allMatch(Event::isInProgram))
                .map(both -> Cause.of(
                        Mistake.UNGUARDED_COLLECTION,
                        both.get(0).place(),
                        "%s uses %s on %s while %s does on %s. It is not thread-safe, and they hold no lock in common.",
                        both.get(0).thread.name(),
                        evidence.nameOf(requireNonNull(both.get(0).resource())),
                        both.get(0).place(),
                        both.get(1).thread.name(),
                        both.get(1).place()));
    }

    private Optional<Intrusion> intrusionAfter(Event first) {
        Event change = null;
        for (Event event : evidence.after(first).toList()) {
            boolean isUse = event.usesTheSameAs(first);
            if (event.thread != first.thread) {
                change = change == null && isUse && event.writes() ? event : change;
            } else if (startsAfresh(first, event) || (isUse && (change == null || checksAgain(first, event)))) {
                break;
            } else if (isUse && change != null && (event.writes() || first.writes())) {
                return Optional.of(new Intrusion(first, change, event)).filter(Interleavings::isHarmful);
            }
        }
        return Optional.empty();
    }

    /** After a new pass, a wait or a return to the game, a thread no longer relies on what it saw. */
    private static boolean startsAfresh(Event first, Event later) {
        return later.type == Event.Type.LOOP_HEAD
                || later.type == Event.Type.WAIT
                || later.waitsForOthers()
                || later.placeBeside(first).isEmpty();
    }

    /** A read under a lock that was taken since is a second check, unless it is only part of an update such as {@code +=}. */
    private boolean checksAgain(Event first, Event read) {
        boolean isOfAnUpdate = evidence.sequelOf(read)
                .filter(next -> next.usesTheSameAs(read))
                .findFirst()
                .filter(next -> next.writes() && isNumber(read) && next.stack.equals(read.stack))
                .isPresent();
        return !read.writes()
                && !isOfAnUpdate
                && read.held.stream()
                        .anyMatch(lock -> evidence.takingOf(lock, read.thread, read.index)
                                .filter(taking -> taking.index > first.index)
                                .isPresent());
    }

    private static boolean isHarmful(Intrusion intrusion) {
        Event first = intrusion.first();
        Event second = intrusion.second();
        // Algorithms such as Peterson's write a variable and then read it on purpose, but they have no update to read
        // back.
        boolean readsBack = first.writes() && !second.writes() && first.use == Use.UPDATES;
        return (readsBack && first.sharesMethodWith(second))
                || (!first.writes() && second.use != Use.CHECKS_AND_WRITES);
    }

    private Cause explain(Intrusion intrusion) {
        return lockCause(intrusion).orElseGet(() -> causeOf(intrusion));
    }

    private Cause causeOf(Intrusion intrusion) {
        Event first = intrusion.first();
        Event second = intrusion.second();
        Place from = first.placeBeside(second).orElseThrow();
        Place to = second.placeBeside(first).orElseThrow();
        String variable = evidence.nameOf(requireNonNull(first.data));
        String mine = first.thread.name();
        String other = intrusion.change().thread.name();
        if (first.writes()) {
            return Cause.of(
                    Mistake.CHECK_THEN_ACT,
                    to,
                    "%s changes %s on %s and reads it again on %s. These are two steps, and %s changes it in between.",
                    mine,
                    variable,
                    from,
                    to,
                    other);
        }
        if (!isUpdate(intrusion)) {
            return Cause.of(
                    Mistake.CHECK_THEN_ACT,
                    from,
                    "%s checks %s on %s and acts on that on %s. These are two steps, and %s changes it in between.",
                    mine,
                    variable,
                    from,
                    to,
                    other);
        }
        boolean bothRead = isNumber(first)
                && evidence.lastBefore(
                                intrusion.change().index,
                                each -> each.thread == intrusion.change().thread && each.data == first.data)
                        .filter(read -> !read.writes() && read.value.equals(first.value))
                        .isPresent();
        return Cause.of(
                Mistake.LOST_UPDATE,
                to,
                "The update of %s on %s is not atomic: %s.",
                variable,
                to,
                bothRead
                        ? mine + " and " + other + " both read " + first.value.substring(2)
                        : mine + " overwrites what " + other + " has written since its read");
    }

    /** Whether the thread writes what it has worked out from the value that it read, as far as steps can show that. */
    private boolean isUpdate(Intrusion intrusion) {
        Event first = intrusion.first();
        Event second = intrusion.second();
        boolean readsAgain = evidence.between(first, second)
                .anyMatch(each -> each.thread == first.thread && each.data == first.data);
        return !readsAgain
                && second.use != Use.UPDATES
                && (isNumber(first)
                        || (first.placeBeside(second).equals(second.placeBeside(first)) && first.use == Use.FETCHES));
    }

    private static boolean isNumber(Event read) {
        return read.value.matches("= -?\\d.*");
    }

    /** Both threads may have meant to keep each other out. */
    private Optional<Cause> lockCause(Intrusion intrusion) {
        Event first = intrusion.first();
        Event change = intrusion.change();
        List<Resource> mine = first.held.stream()
                .filter(lock -> lock instanceof Mutex
                        && evidence.between(first, intrusion.second())
                                .filter(each -> each.thread == first.thread)
                                .allMatch(each -> each.held.contains(lock)))
                .filter(intrusion.second().held::contains)
                .toList();
        Optional<Resource> theirs =
                change.held.stream().filter(Mutex.class::isInstance).findFirst();
        if (!mine.isEmpty() && change.held.isEmpty() && change.isFor(Purpose.RACY) && change.isInProgram()) {
            return Optional.of(Cause.of(
                    Mistake.MISSING_LOCK,
                    change.place(),
                    "%s changes %s on %s with no lock, while %s holds %s and is using it on %s.",
                    change.thread.name(),
                    evidence.nameOf(requireNonNull(first.data)),
                    change.place(),
                    first.thread.name(),
                    evidence.nameOf(mine.get(mine.size() - 1)),
                    first.place()));
        }
        if (mine.isEmpty() || theirs.isEmpty()) {
            return Optional.empty();
        }
        for (Resource lock : mine) {
            if (change.held.contains(lock)) {
                return readLock(lock, first.thread, List.of(first.thread, change.thread), first.index);
            }
        }
        Resource lock = mine.get(mine.size() - 1);
        return evidence.takingOf(lock, first.thread, first.index)
                .map(taking -> Cause.of(
                        Mistake.LOCK_NOT_SHARED,
                        taking.place(),
                        "The lock on %s does not keep %s out: %s holds %s and %s holds %s, which is another object, and both change %s.",
                        taking.place(),
                        change.thread.name(),
                        first.thread.name(),
                        evidence.nameOf(lock),
                        change.thread.name(),
                        evidence.nameOf(theirs.get()),
                        evidence.nameOf(requireNonNull(first.data))));
    }

    private Optional<Cause> readLock(Resource lock, ScheduledThread thread, List<ScheduledThread> inside, int index) {
        return evidence.takingOf(lock, thread, index)
                .map(taking -> Cause.of(
                        Mistake.READ_LOCK,
                        taking.place(),
                        "The read lock on %s keeps no other reader out: %s hold it together.",
                        taking.place(),
                        Names.list(inside.stream().map(ScheduledThread::name).toList())));
    }
}
