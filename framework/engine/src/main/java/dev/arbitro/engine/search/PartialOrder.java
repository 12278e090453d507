package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Resource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Dynamic partial-order reduction with source sets and sleep sets (Abdulla et al., POPL 2014). After each run it looks
 * for pairs of conflicting steps that could have come the other way round, and tries only the branches that turn them.
 *
 * <p>Blocking needs one addition. A step cannot go before a release that it waited for, but it may go before the
 * acquire that the release undid, so the search for a partner passes over the steps at which it was blocked.
 */
public final class PartialOrder extends DepthFirst {
    private List<Event> events = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();

    private final SleepSet asleep = new SleepSet();

    private List<Event> lastEvents = List.of();

    /** The events before this one were the same in the last run. */
    private int repeated;

    @Override
    void expand(Node node, Execution run) {
        node.done = asleep.threads();
        long awake = node.branches & ~node.done;
        node.toTry = awake == 0 ? 0 : 1L << preferred(awake, run);
    }

    @Override
    void takes(Node node, Actor actor, Execution run) {
        if (!isPastRepetition()) {
            repeated = events.size();
        }
        events.add(new Event(actor));
        nodes.add(node);
        asleep.takes(actor, node.done, run.threads().all());
    }

    @Override
    public void touched(Resource resource) {
        if (!events.isEmpty()) {
            last().touched.add(resource);
            asleep.touched(resource);
        }
    }

    @Override
    public void woke(Actor actor) {
        if (!events.isEmpty()) {
            last().woken |= 1L << actor.id();
        }
    }

    @Override
    public void stalled(Execution run) {
        if (!events.isEmpty()) {
            last().stalled = pendingIn(run);
        }
    }

    @Override
    void ended(Execution run) {
        int threads = run.threads().all().size();
        int[][] clocks = new int[threads][threads];
        for (int index = 0; index < events.size(); index++) {
            Event event = events.get(index);
            if (index >= repeated) {
                reverseRaces(event, clocks[event.thread], index);
            }
            order(index, clocks);
            if (event.stalled != null) {
                reverseRaces(event.stalled, clocks, index + 1);
                Arrays.stream(clocks).forEach(each -> join(clocks[0], each));
                Arrays.stream(clocks).forEach(each -> join(each, clocks[0]));
            }
        }
        reverseRaces(pendingIn(run), clocks, events.size());
        lastEvents = events;
        events = new ArrayList<>(lastEvents.size());
        nodes.clear();
        asleep.clear();
        repeated = 0;
    }

    /** Gives an event its clock, and passes that on to the threads whose next step comes after it. */
    private void order(int index, int[][] clocks) {
        Event event = events.get(index);
        boolean known = index < repeated && lastEvents.get(index).clock.length == clocks.length;
        event.clock = known ? lastEvents.get(index).clock : clockOf(index, clocks[event.thread]);
        for (int thread = 0; thread < clocks.length; thread++) {
            if (thread == event.thread || (event.woken & (1L << thread)) != 0) {
                join(clocks[thread], event.clock);
            }
        }
    }

    private int[] clockOf(int index, int[] threadClock) {
        Event event = events.get(index);
        int[] clock = threadClock.clone();
        for (int before = index - 1; before >= 0; before--) {
            Event earlier = events.get(before);
            if (clock[earlier.thread] <= before && earlier.conflictsWith(event)) {
                join(clock, earlier.clock);
            }
        }
        clock[event.thread] = index + 1;
        return clock;
    }

    /** An operation that is blocked races too: it might have got in first. */
    private static List<Event> pendingIn(Execution run) {
        return run.threads().all().stream()
                .filter(actor -> !actor.next().isPerformed()
                        && (actor.isNextGlobal() || !actor.next().isDormant()))
                .map(Event::new)
                .toList();
    }

    private void reverseRaces(List<Event> pending, int[][] clocks, int index) {
        pending.forEach(event -> reverseRaces(event, clocks[event.thread], index));
    }

    /** Makes sure that the event is also tried before each earlier one that it races with. */
    private void reverseRaces(Event event, int[] threadClock, int index) {
        int[] covered = threadClock.clone();
        for (int before = index - 1; before >= 0; before--) {
            Event earlier = events.get(before);
            if (covered[earlier.thread] > before || !earlier.conflictsWith(event) || earlier.blocks(event)) {
                continue;
            }
            Node node = nodes.get(before);
            long initials = initials(before, event, threadClock, index) & node.branches;
            if ((initials & (node.toTry | node.done)) == 0) {
                node.toTry |= Long.lowestOneBit(initials);
            }
            if (isSurelyPossibleBefore(event, earlier)) {
                // The runs of that branch will turn the races that lie further back.
                join(covered, earlier.clock);
            }
        }
    }

    private static boolean isSurelyPossibleBefore(Event event, Event earlier) {
        return !event.operation.canBlock()
                || (!event.global
                        && !earlier.global
                        && !event.operation.hasCondition()
                        && event.operation.conflictsWith(earlier.operation));
    }

    /** The threads that can start a run in which the event comes before the one at {@code racing}. */
    private long initials(int racing, Event event, int[] threadClock, int index) {
        int rival = events.get(racing).thread;
        long seen = 0;
        long initials = 0;
        boolean eventIsFirst = true;
        for (Event between : events.subList(racing + 1, index)) {
            if (between.clock[rival] <= racing) {
                long bit = 1L << between.thread;
                if ((seen & bit) == 0 && dependsOnNothingAfter(between.clock, between.thread, racing)) {
                    initials |= bit;
                }
                seen |= bit;
                eventIsFirst &= between.thread != event.thread && !between.conflictsWith(event);
            }
        }
        return eventIsFirst && dependsOnNothingAfter(threadClock, event.thread, racing)
                ? initials | 1L << event.thread
                : initials;
    }

    private static boolean dependsOnNothingAfter(int[] clock, int own, int position) {
        for (int thread = 0; thread < clock.length; thread++) {
            if (thread != own && clock[thread] > position) {
                return false;
            }
        }
        return true;
    }

    private Event last() {
        return events.get(events.size() - 1);
    }

    private static void join(int[] clock, int[] other) {
        for (int thread = 0; thread < clock.length; thread++) {
            clock[thread] = Math.max(clock[thread], other[thread]);
        }
    }
}
