package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.scheduler.Resource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two actions of a thread between which others must come for the run to fail. An action is a step, or a critical section.
 * The first and the intruders are events of the failing run. The rest are of a run that passes, because the thread is
 * preempted just too late in it.
 *
 * @param first the latest event first
 * @param held the locks that the thread keeps from the first action to the second
 */
record Window(
        List<Event> first,
        List<Event> intruders,
        Set<Resource> held,
        List<Event> between,
        List<Event> second,
        Evidence passing) {
    /** How many steps a preemption is moved either way. */
    private static final int MOST_STEPS = 12;

    /** Moves a preemption ever earlier, and then ever later, until the failure goes. */
    static Optional<Window> around(int preemption, Experiments experiments) {
        Picks picks = experiments.picks();
        List<Integer> past = picks.leadingUpTo(preemption);
        OptionalInt later = firstPassing(IntStream.rangeClosed(1, MOST_STEPS), preemption, experiments);
        OptionalInt earlier = later.isEmpty()
                ? later
                : firstPassing(
                        IntStream.rangeClosed(1, Math.min(MOST_STEPS, past.size()))
                                .map(steps -> -steps),
                        preemption,
                        experiments);
        if (earlier.isEmpty()) {
            return Optional.empty();
        }
        int opening = past.get(-earlier.getAsInt() - 1);
        int closing = preemption + later.getAsInt() - 1;
        return experiments
                .failing()
                .last(event -> event.pick == opening)
                .flatMap(end -> of(
                        end,
                        preemption,
                        closing,
                        experiments.failing(),
                        experiments.evidenceWith(picks.moving(preemption, later.getAsInt(), false))));
    }

    private static OptionalInt firstPassing(IntStream moves, int preemption, Experiments experiments) {
        return moves.filter(steps -> Stream.of(false, true)
                        .noneMatch(patiently ->
                                experiments.failsWith(experiments.picks().moving(preemption, steps, patiently))))
                .findFirst();
    }

    /** Takes the last event of the first action, and the pick in which the second begins. */
    private static Optional<Window> of(Event end, int preemption, int closing, Evidence failing, Evidence passing) {
        List<Event> sequel = passing.sequelOf(passing.events().get(end.index)).toList();
        List<Event> between =
                sequel.stream().takeWhile(event -> event.pick < closing).toList();
        List<Event> rest = sequel.subList(between.size(), sequel.size());
        if (rest.isEmpty() || rest.get(0).pick != closing) {
            return Optional.empty();
        }
        Set<Resource> kept = Stream.concat(failing.sequelOf(end), failing.stuck().stream())
                .filter(next -> next.thread == end.thread)
                .findFirst()
                .map(next -> next.held)
                .orElse(Set.of());
        return Optional.of(new Window(
                        actionUpTo(end, kept, failing),
                        failing.after(end)
                                .filter(event -> event.pick >= preemption)
                                .takeWhile(event -> event.thread != end.thread)
                                .toList(),
                        kept,
                        between,
                        actionFrom(rest.get(0), passing),
                        passing))
                .filter(window -> !window.first.isEmpty()
                        && !window.second.isEmpty()
                        && between.stream().allMatch(Event::isInProgram));
    }

    /** Goes back from an action's last event to the step that began it, which holds no further lock yet. */
    private static List<Event> actionUpTo(Event end, Set<Resource> heldAnyway, Evidence run) {
        List<Event> past = Stream.concat(Stream.of(end), run.pastOf(end))
                .takeWhile(Event::isInProgram)
                .toList();
        long inside = past.stream()
                .takeWhile(event -> event.type != Event.Type.STEP || !heldAnyway.containsAll(event.held))
                .count();
        return past.stream().limit(inside + 1).toList();
    }

    private static List<Event> actionFrom(Event start, Evidence run) {
        return Stream.concat(Stream.of(start), run.sequelOf(start))
                .takeWhile(event ->
                        event.isInProgram() && (event.pick == start.pick || !start.held.containsAll(event.held)))
                .toList();
    }

    /** An event of the first action, as it is in the run that passes. */
    Event twinOf(Event early) {
        return passing.events().get(early.index);
    }

    /** A thread that does much else in the window may be right, and another one wrong not to wait for it. */
    boolean isNarrow(Event from, Event to) {
        return between.stream()
                .noneMatch(event -> event.waitsForOthers()
                        || (event.hasEffect() && !event.stack.equals(from.stack) && !event.stack.equals(to.stack)));
    }
}
