package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import dev.arbitro.engine.model.mutex.Mutex;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Mistakes that leave threads waiting for a lock, and threads that nobody ends. */
final class Locks {
    private final Evidence evidence;
    private final Holdings holdings;

    Locks(Evidence evidence) {
        this.evidence = evidence;
        this.holdings = evidence.holdings();
    }

    /** Follows the holders from each thread that wants a lock, up to a cycle or to one that wants none. */
    Optional<Cause> cause() {
        return evidence.stuck().stream()
                .filter(next -> holderFor(next).isPresent())
                .flatMap(next -> follow(new ArrayList<>(List.of(next))).stream())
                .findFirst();
    }

    /** The failing thread was refused a lock, which its holder has kept past the end of the call that took it. */
    Optional<Cause> leaked() {
        return evidence.lastCall().stream()
                .filter(attempt -> attempt.failed() && attempt.resource() instanceof Mutex && !attempt.endsWait())
                .flatMap(attempt -> holdings.holdersOf(attempt.resource()).stream()
                        .flatMap(holder ->
                                evidence.takingOf(requireNonNull(attempt.resource()), holder, attempt.index).stream())
                        .filter(taking -> outlastsItsCall(taking) && isUsuallyReleased(taking.place()))
                        .map(taking -> Cause.of(
                                Mistake.LOCK_NOT_RELEASED,
                                taking.place(),
                                "%s takes %s on %s, and on this path never releases it, so %s cannot get it on %s.",
                                taking.thread.name(),
                                evidence.nameOf(requireNonNull(taking.resource())),
                                taking.place(),
                                attempt.thread.name(),
                                attempt.place())))
                .findFirst();
    }

    /** Only the idle threads of a pool are left. */
    Optional<Cause> leftRunning() {
        List<Event> stuck = evidence.stuck();
        return stuck.stream()
                .findFirst()
                .filter(first -> stuck.stream().allMatch(next -> next.idleIn != null))
                .flatMap(worker -> evidence.originOf(worker.idleIn)
                        .map(origin -> Cause.of(
                                Mistake.LEFT_RUNNING,
                                origin,
                                "The executor that is made on %s is never shut down, so its thread %s waits for more work for ever.",
                                origin,
                                worker.thread.name())));
    }

    private boolean isUsuallyReleased(Place line) {
        return evidence.events().stream()
                .anyMatch(taking -> taking.resource() instanceof Mutex
                        && taking.levelChange < 0
                        && taking.isInProgram()
                        && taking.place().equals(line)
                        && !outlastsItsCall(taking));
    }

    private boolean outlastsItsCall(Event taking) {
        return evidence.sequelOf(taking)
                .takeWhile(event -> event.held.contains(taking.resource()))
                .anyMatch(event -> !event.isInProgram());
    }

    private Optional<Cause> follow(List<Event> chain) {
        Event waiter = chain.get(chain.size() - 1);
        ScheduledThread holder = holderFor(waiter).orElseThrow();
        Event next = evidence.stuck().stream()
                .filter(each -> each.thread == holder)
                .findFirst()
                .orElse(null);
        if (next == null || holderFor(next).isEmpty()) {
            return keptBy(holder, waiter, next);
        }
        if (chain.contains(next)) {
            List<Event> cycle = chain.subList(chain.indexOf(next), chain.size());
            return cycle.size() == 1 ? takenTwice(next) : lockOrder(cycle);
        }
        chain.add(next);
        return follow(chain);
    }

    private Optional<ScheduledThread> holderFor(Event next) {
        return next.endsWait() || !next.isInProgram()
                ? Optional.empty()
                : holdings.holdersOf(next.resource()).stream().findFirst();
    }

    private Optional<Cause> lockOrder(List<Event> cycle) {
        List<String> parts = new ArrayList<>();
        List<Place> nestings = new ArrayList<>();
        Event before = cycle.get(cycle.size() - 1);
        for (Event next : cycle) {
            Resource held = requireNonNull(before.resource());
            // A lock that is still held from an earlier call may be one that the thread forgot to release.
            Optional<Place> nesting = evidence.takingOf(held, next.thread, next.index)
                    .filter(next::sharesMethodWith)
                    .flatMap(next::placeBeside);
            if (nesting.isEmpty()) {
                return Optional.empty();
            }
            nestings.add(nesting.get());
            parts.add("%s holds %s and wants %s"
                    .formatted(
                            next.thread.name(),
                            evidence.nameOf(held),
                            evidence.nameOf(requireNonNull(next.resource()))));
            before = next;
        }
        List<Place> places = nestings.stream()
                .distinct()
                .sorted(Comparator.comparing(Place::line))
                .toList();
        Place first = places.get(0);
        return Optional.of(
                places.size() == 1
                        ? Cause.of(
                                Mistake.LOCK_ORDER,
                                first,
                                "The locks on %s are taken in no fixed order: %s.",
                                first,
                                String.join("; ", parts))
                        : Cause.of(
                                Mistake.LOCK_ORDER,
                                first,
                                "The locks on %s and %s are taken in different orders: %s.",
                                first,
                                places.get(1),
                                String.join("; ", parts)));
    }

    private Optional<Cause> takenTwice(Event next) {
        Resource lock = requireNonNull(next.resource());
        return lock instanceof Mutex
                ? Optional.of(Cause.of(
                        Mistake.WAIT_HOLDING_LOCK,
                        next.place(),
                        "%s waits on %s for the write lock of %s, which it can never get while it holds the read lock.",
                        next.thread.name(),
                        next.place(),
                        evidence.nameOf(lock)))
                : notReleased(lock, next.thread, next);
    }

    private Optional<Cause> keptBy(ScheduledThread holder, Event waiter, @Nullable Event wait) {
        Resource lock = requireNonNull(waiter.resource());
        Optional<Event> taking = evidence.takingOf(lock, holder, Integer.MAX_VALUE);
        if (wait == null) {
            return notReleased(lock, holder, waiter);
        }
        // Held across calls or a game's moves, it may have been forgotten or be meant to stay held.
        return taking.filter(wait::sharesMethodWith)
                .filter(taken -> evidence.sequelOf(taken).noneMatch(event -> event.isFor(Purpose.EVENT)))
                .flatMap(wait::placeBeside)
                .map(line -> Cause.of(
                        Mistake.WAIT_HOLDING_LOCK,
                        line,
                        "%s waits on %s while it holds %s, which %s needs on %s.",
                        holder.name(),
                        line,
                        evidence.nameOf(lock),
                        waiter.thread.name(),
                        waiter.place()));
    }

    private Optional<Cause> notReleased(Resource lock, ScheduledThread holder, Event waiter) {
        return evidence.takingOf(lock, holder, Integer.MAX_VALUE)
                .filter(taking -> holdings.isSurelyLock(lock))
                // A count that races may decide who releases a semaphore, as with the last of several readers.
                .filter(taking ->
                        lock instanceof Mutex || evidence.after(taking).noneMatch(event -> event.isFor(Purpose.RACY)))
                .map(taking -> Cause.of(
                        Mistake.LOCK_NOT_RELEASED,
                        evidence.lineOf(taking),
                        "%s takes %s on %s, and on this path never releases it, so %s waits for ever on %s.",
                        holder.name(),
                        evidence.nameOf(lock),
                        evidence.lineOf(taking),
                        waiter.thread.name(),
                        evidence.lineOf(waiter)));
    }
}
