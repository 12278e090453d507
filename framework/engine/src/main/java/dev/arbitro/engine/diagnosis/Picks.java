package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.search.replay.Schedule.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The threads that a run picked, step by step, and the schedules that differ from it in one place. */
final class Picks {
    /** How far a thread may go on where it is let run freely. One that polls would never stop. */
    private static final int FREE_STEPS = 40;

    private final List<Integer> threads = new ArrayList<>();
    private final List<Integer> preemptions = new ArrayList<>();

    private int started;

    void add(ScheduledThread next, Execution run) {
        if (next != run.me() && run.me().isReady() && !threads.isEmpty()) {
            preemptions.add(threads.size());
        }
        threads.add(next.id());
        started = run.threads().all().size();
    }

    int size() {
        return threads.size();
    }

    /** The picks that went to another thread although the running one could have gone on. */
    List<Integer> preemptions() {
        return preemptions;
    }

    /** The picks of the preempted thread before a preemption, the latest first. */
    List<Integer> leadingUpTo(int preemption) {
        return IntStream.iterate(preemption - 1, pick -> pick >= 0, pick -> pick - 1)
                .filter(pick -> threads.get(pick).equals(threads.get(preemption - 1)))
                .boxed()
                .toList();
    }

    /**
     * The same run, in which a thread is preempted so many of its steps later, or earlier if that is negative.
     *
     * @param patiently whether the others then run until they block, since they may take another way than before
     */
    List<Turn> moving(int preemption, int steps, boolean patiently) {
        Integer preempted = threads.get(preemption - 1);
        List<Integer> before = new ArrayList<>(threads.subList(0, preemption));
        List<Integer> between = threads.subList(preemption, size()).stream()
                .takeWhile(thread -> !thread.equals(preempted))
                .toList();
        List<Integer> after = new ArrayList<>(threads.subList(preemption + between.size(), size()));
        for (int moved = 0; moved < steps; moved++) {
            before.add(preempted);
            after.remove(preempted);
        }
        for (int moved = 0; moved > steps; moved--) {
            before.remove(before.lastIndexOf(preempted));
            after.add(0, preempted);
        }
        List<Turn> freely = patiently ? freely(between.stream().distinct().toList()) : List.of();
        return Stream.of(turnsOf(before), turnsOf(between), freely, turnsOf(after))
                .flatMap(List::stream)
                .toList();
    }

    /** The same run up to a pick, at which its thread stands still and all others run until they block. */
    List<Turn> holding(int pick) {
        List<Integer> others = IntStream.range(0, started)
                .filter(thread -> thread != threads.get(pick))
                .boxed()
                .toList();
        return Stream.concat(turnsOf(threads.subList(0, pick)).stream(), freely(others).stream())
                .toList();
    }

    private static List<Turn> turnsOf(List<Integer> picks) {
        return picks.stream().map(thread -> new Turn(thread, 1)).toList();
    }

    /** Twice round, since one may unblock another that has had its turn. */
    private static List<Turn> freely(List<Integer> threads) {
        return Stream.concat(threads.stream(), threads.stream())
                .map(thread -> new Turn(thread, FREE_STEPS))
                .toList();
    }
}
