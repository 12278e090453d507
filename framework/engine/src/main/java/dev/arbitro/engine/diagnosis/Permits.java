package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.diagnosis.Cause.Mistake;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Mistakes in which a semaphore's permit goes to a thread that should not have had it. */
final class Permits {
    /** Each costs a run. */
    private static final int MOST_SUSPECTS = 2;

    private final Evidence evidence;
    private final Experiments experiments;

    Permits(Evidence evidence, Experiments experiments) {
        this.evidence = evidence;
        this.experiments = experiments;
    }

    /** The failing thread got in on a permit that another had released straight after failing to get one. */
    Optional<Cause> releasedWithoutAcquire() {
        return evidence.lastCall().stream()
                .filter(Permits::takes)
                .flatMap(taking -> evidence.events().subList(0, taking.index).stream()
                        .filter(release -> gives(release) && release.resource() == taking.resource()))
                .flatMap(release -> failureBefore(release).stream()
                        .map(attempt -> Cause.of(
                                Mistake.RELEASE_WITHOUT_ACQUIRE,
                                release.place(),
                                "%s gets no permit on %s, and still releases one on %s.",
                                release.thread.name(),
                                attempt.place(),
                                release.place())))
                .findFirst();
    }

    /** Permits were released one for each thread, and a fast thread took two of them. */
    Optional<Cause> stolen() {
        return evidence.events().stream()
                .filter(second ->
                        takes(second) && takingBefore(second, evidence).isPresent())
                .limit(MOST_SUSPECTS)
                .flatMap(second -> stolenBy(second).stream())
                .findFirst();
    }

    /** It is right to give back what the same method has taken. */
    private Optional<Event> failureBefore(Event release) {
        List<Event> past = evidence.pastOf(release)
                .takeWhile(event -> event.isWithin(release.place()) && event.type != Event.Type.LOOP_HEAD)
                .filter(Event::isOnSemaphore)
                .toList();
        return past.stream()
                .findFirst()
                .filter(attempt -> attempt.failed()
                        && past.stream().noneMatch(event -> takes(event) && event.resource() == release.resource()));
    }

    /** Holds the thief back, to see whether as many threads come for a permit as there are. */
    private Optional<Cause> stolenBy(Event second) {
        // At a fair semaphore, getting in line is a step of its own.
        Event arrival = evidence.pastOf(second)
                .takeWhile(event -> event.stack.equals(second.stack) && event.levelChange == 0)
                .reduce(second, (later, earlier) -> earlier);
        Evidence fair = experiments.evidenceWith(experiments.picks().holding(arrival.pick));
        Event first = fair.events().get(takingBefore(second, evidence).orElseThrow().index);
        List<Event> batch = batchOf(first, fair);
        long permits = batch.stream().mapToLong(release -> release.levelChange).sum();
        List<Event> takings = fair.after(batch.get(0))
                .filter(event -> takes(event) && event.resource() == first.resource())
                .limit(permits)
                .toList();
        long takers = Stream.concat(fair.events().stream(), fair.stuck().stream())
                .filter(event -> event.resource() == first.resource() && event.stack.equals(first.stack))
                .map(event -> event.thread)
                .distinct()
                .count();
        return takings.stream()
                .filter(taking -> taking.index >= arrival.index && taking.thread != first.thread && takers == permits)
                .findFirst()
                .map(robbed -> Cause.of(
                        Mistake.STOLEN_PERMIT,
                        evidence.lineOf(second),
                        "%s comes back to %s and takes a second permit of %s, which leaves none for %s.",
                        second.thread.name(),
                        evidence.lineOf(second),
                        evidence.nameOf(requireNonNull(second.resource())),
                        robbed.thread.name()));
    }

    /** The thread's last taking on the same line, if both permits are of one batch. */
    private static Optional<Event> takingBefore(Event second, Evidence run) {
        List<Event> batch = batchOf(second, run);
        return run.pastOf(second)
                .filter(event -> event.resource() == second.resource() && event.levelChange != 0)
                .findFirst()
                .filter(first -> takes(first)
                        && first.stack.equals(second.stack)
                        && !batch.isEmpty()
                        && batch.get(0).index < first.index);
    }

    /** The last release before a taking, and those that its thread makes in the same row. */
    private static List<Event> batchOf(Event taking, Evidence run) {
        return run.lastBefore(taking.index, event -> gives(event) && event.resource() == taking.resource())
                .map(release -> Stream.of(
                                inRowWith(release, run.pastOf(release)),
                                Stream.of(release),
                                inRowWith(release, run.sequelOf(release)))
                        .flatMap(events -> events)
                        .sorted(Comparator.comparingInt(event -> event.index))
                        .toList())
                .orElse(List.of());
    }

    private static Stream<Event> inRowWith(Event release, Stream<Event> neighbours) {
        return neighbours
                .takeWhile(event -> event.isInProgram()
                        && (event.stack.equals(release.stack) || !event.hasEffect())
                        && !event.waitsForOthers())
                .filter(event -> gives(event) && event.resource() == release.resource());
    }

    private static boolean takes(Event event) {
        return event.isOnSemaphore() && event.isInProgram() && event.levelChange < 0;
    }

    private static boolean gives(Event event) {
        return event.isOnSemaphore() && event.isInProgram() && event.levelChange > 0;
    }
}
