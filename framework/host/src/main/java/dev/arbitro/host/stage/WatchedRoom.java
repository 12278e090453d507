package dev.arbitro.host.stage;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.problem.Names;
import dev.arbitro.host.stage.Onlooker.Visitor;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Room;
import dev.arbitro.spi.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A room's rules, and who is in it or on the way. Its state changes only in the onlooker's steps. */
final class WatchedRoom implements Room {
    /** One thread's way in, and its stay. */
    private static final class Visit {
        final Visitor visitor;
        final String kind;
        boolean isInside;
        int overtaken;

        Visit(Visitor visitor, String kind) {
            this.visitor = visitor;
            this.kind = kind;
        }

        String who() {
            return visitor.name().contains(kind) ? visitor.name() : visitor.name() + " (" + kind + ")";
        }
    }

    private record Patience(int times, List<String> kinds) {}

    private final Onlooker onlooker;
    private final Consumer<String> breach;
    private final List<Set<String>> companies = new ArrayList<>();
    private final List<Patience> patiences = new ArrayList<>();
    private final List<Visit> visits = new ArrayList<>();
    private OptionalInt capacity = OptionalInt.empty();

    WatchedRoom(Onlooker onlooker, Consumer<String> breach) {
        this.onlooker = onlooker;
        this.breach = breach;
    }

    @Override
    public Room forAtMost(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("a room is for at least 1 thread, not " + threads);
        }
        capacity = OptionalInt.of(threads);
        return this;
    }

    @Override
    public Room sharedBy(String... kinds) {
        companies.add(Set.copyOf(List.of(kinds)));
        return this;
    }

    @Override
    public Room overtakenAtMost(int times, String... kinds) {
        if (times < 0) {
            throw new IllegalArgumentException("a thread cannot be overtaken " + times + " times");
        }
        patiences.add(new Patience(times, List.of(kinds)));
        return this;
    }

    @Override
    public void enter(String kind, Stage.Script acquire) throws Exception {
        List<Visit> own = new ArrayList<>();
        if (!patiences.isEmpty()) {
            onlooker.watch(Event.of("asks to enter as " + kind), visitor -> own.add(begin(visitor, kind)));
        }
        try {
            acquire.run();
        } catch (Exception gaveUp) {
            onlooker.watch(Event.of("gives up entering"), visitor -> visits.removeAll(own));
            throw gaveUp;
        }
        List<String> breaches = new ArrayList<>();
        onlooker.watch(
                Event.of("enters as " + kind),
                visitor ->
                        admit(own.isEmpty() ? begin(visitor, kind) : own.get(0)).ifPresent(breaches::add));
        breaches.forEach(breach);
    }

    @Override
    public void leave() {
        onlooker.watch(
                Event.of("leaves"),
                visitor -> visits.remove(inside().filter(visit -> visit.visitor.key() == visitor.key())
                        .findFirst()
                        .orElseThrow(() ->
                                new IllegalStateException(visitor.name() + " leaves a room that it has not entered"))));
    }

    /** Takes the stalls so far. Only how long ago a thread has asked can matter later. */
    long state(long stalls) {
        return visits.stream()
                .mapToLong(visit -> Hash.of(
                        Hash.of(visit.visitor.key(), Hash.of(visit.kind)),
                        visit.isInside ? -1 : stalls - visit.visitor.stalls(),
                        visit.overtaken))
                .sum();
    }

    private Visit begin(Visitor visitor, String kind) {
        Visit visit = new Visit(visitor, kind);
        visits.add(visit);
        return visit;
    }

    private Optional<String> admit(Visit newcomer) {
        List<Visit> others = inside().filter(visit -> visit.visitor.key() != newcomer.visitor.key())
                .toList();
        newcomer.isInside = true;
        // Those who asked between the same two stalls may have got in line in any order.
        List<Visit> overtaken = visits.stream()
                .filter(visit -> !visit.isInside && visit.visitor.stalls() < newcomer.visitor.stalls())
                // One for whom there is still room may have been let in already, and only be slow.
                .filter(visit -> !mayShare(visit, newcomer) || others.size() + 1 >= most())
                .toList();
        overtaken.forEach(visit -> visit.overtaken++);
        return crowding(newcomer, others)
                .or(() -> overtaken.stream()
                        .flatMap(visit -> starvation(visit, newcomer))
                        .findFirst());
    }

    private Optional<String> crowding(Visit newcomer, List<Visit> others) {
        List<Visit> inTheWay =
                others.stream().filter(other -> !mayShare(other, newcomer)).toList();
        if (!inTheWay.isEmpty()) {
            return Optional.of(entering(newcomer, inTheWay) + ".");
        }
        return others.size() < most()
                ? Optional.empty()
                : Optional.of(entering(newcomer, others) + ", and there is room for " + most() + ".");
    }

    private boolean mayShare(Visit one, Visit other) {
        return companies.isEmpty()
                || companies.stream().anyMatch(kinds -> kinds.contains(one.kind) && kinds.contains(other.kind));
    }

    private int most() {
        return capacity.orElse(companies.isEmpty() ? 1 : Integer.MAX_VALUE);
    }

    private Stream<String> starvation(Visit waiting, Visit newcomer) {
        return patiences.stream()
                .filter(patience ->
                        patience.kinds().isEmpty() || patience.kinds().contains(waiting.kind))
                .filter(patience -> waiting.overtaken > patience.times())
                .map(patience ->
                        "%s has asked later than %s, which is blocked, and enters first. That is overtaking number %d, and the limit is %d."
                                .formatted(newcomer.who(), waiting.who(), waiting.overtaken, patience.times()));
    }

    private static String entering(Visit newcomer, List<Visit> others) {
        return newcomer.who() + " enters while "
                + Names.list(others.stream().map(Visit::who).sorted().toList())
                + (others.size() == 1 ? " is inside" : " are inside");
    }

    private Stream<Visit> inside() {
        return visits.stream().filter(visit -> visit.isInside);
    }
}
