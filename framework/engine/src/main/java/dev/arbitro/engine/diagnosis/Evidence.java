package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.problem.Names;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that happened in one run. */
final class Evidence {
    private static final int MOST_STEPS_OF_A_MINIMAL_RUN = 200;

    /** A field that held one object was given another. */
    record Replacement(Object before, Object after, String field, Place place) {}

    private final List<Event> events;
    private final List<Event> stuck;
    private final Names names;
    private final Holdings holdings;
    private final List<Replacement> replacements;
    private final IdentityHashMap<Object, Event> poolsMade;
    private final boolean hasAllAccesses;
    private final SourceFiles files;

    Evidence(
            List<Event> events,
            List<Event> stuck,
            Names names,
            Holdings holdings,
            List<Replacement> replacements,
            IdentityHashMap<Object, Event> poolsMade,
            SourceFiles files,
            boolean hasAllAccesses) {
        this.events = events;
        this.stuck = stuck;
        this.names = names;
        this.holdings = holdings;
        this.replacements = replacements;
        this.poolsMade = poolsMade;
        this.hasAllAccesses = hasAllAccesses;
        this.files = files;
    }

    Names names() {
        return names;
    }

    List<Event> events() {
        return events;
    }

    /** The one in which the failure shows. */
    Event last() {
        return events.get(events.size() - 1);
    }

    Optional<Event> lastBefore(int index, Predicate<Event> fits) {
        return events.subList(0, Math.min(index, events.size())).stream()
                .filter(fits)
                .reduce((first, second) -> second);
    }

    Optional<Event> last(Predicate<Event> fits) {
        return lastBefore(events.size(), fits);
    }

    Stream<Event> after(Event earlier) {
        return events.subList(earlier.index + 1, events.size()).stream();
    }

    Stream<Event> between(Event earlier, Event later) {
        return events.subList(earlier.index + 1, Math.min(later.index, events.size())).stream();
    }

    /** What its thread did after it. */
    Stream<Event> sequelOf(Event earlier) {
        return after(earlier).filter(event -> event.thread == earlier.thread);
    }

    /** What its thread did before it, the latest first. */
    Stream<Event> pastOf(Event later) {
        return IntStream.iterate(Math.min(later.index, events.size()) - 1, index -> index >= 0, index -> index - 1)
                .mapToObj(events::get)
                .filter(event -> event.thread == later.thread);
    }

    /** What the failing thread did in the program since it last came from the game, the latest first. */
    List<Event> lastCall() {
        return Stream.concat(Stream.of(last()), pastOf(last()))
                .dropWhile(event -> !event.isInProgram())
                .takeWhile(Event::isInProgram)
                .toList();
    }

    /** Whether a sleep or a timeout ended while the thread was about to take this step. */
    boolean timePassesDuring(Event step) {
        return events.subList(step.announcedAt, Math.min(step.index, events.size())).stream()
                .anyMatch(event -> event.timedOut);
    }

    /** The steps in the program that threads were about to take at the end. */
    List<Event> stuck() {
        return stuck;
    }

    Optional<Place> originOf(@Nullable Object pool) {
        return Optional.ofNullable(poolsMade.get(pool))
                .filter(Event::isInProgram)
                .map(Event::place);
    }

    boolean isOfOneThread() {
        return events.stream()
                .noneMatch(event -> event.isFor(Operation.Purpose.START) || event.thread != last().thread);
    }

    /** As they were at the end. */
    Holdings holdings() {
        return holdings;
    }

    /** Of objects whose monitors were in use. */
    List<Replacement> replacements() {
        return replacements;
    }

    /** The step in which a thread last took a lock before this position. */
    Optional<Event> takingOf(Resource lock, ScheduledThread thread, int index) {
        return lastBefore(
                        index,
                        each -> each.thread == thread
                                && each.resource() == lock
                                && !each.held.contains(lock)
                                && !each.endsWait())
                .filter(Event::isInProgram);
    }

    /** Its innermost line, unless that is in a helper which other lines call for other resources: then its caller's. */
    Place lineOf(Event step) {
        int depth = 0;
        while (depth + 1 < step.stack.size() && servesOthers(step, depth + 1)) {
            depth++;
        }
        return step.stack.get(depth);
    }

    String nameOf(Resource resource) {
        return names.of(resource.owner());
    }

    /** Whether the student can change this line, which is not so in a course's tests. */
    boolean isOwn(Place place) {
        return files.isOwn(place);
    }

    /** A longer schedule is seldom minimal, so a switch between threads in it may mean nothing. */
    boolean isOfMinimalRun() {
        return hasAllAccesses
                && events.stream()
                                .filter(event -> event.type == Event.Type.STEP)
                                .count()
                        <= MOST_STEPS_OF_A_MINIMAL_RUN;
    }

    private boolean servesOthers(Event step, int frames) {
        return Stream.concat(events.stream(), stuck.stream())
                .anyMatch(other -> other.stack.size() > frames
                        && other.resource() != null
                        && other.resource() != step.resource()
                        && other.stack.subList(0, frames).equals(step.stack.subList(0, frames))
                        && !other.stack.get(frames).equals(step.stack.get(frames)));
    }
}
