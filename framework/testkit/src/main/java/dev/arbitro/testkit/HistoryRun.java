package dev.arbitro.testkit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.arbitro.host.stage.TestStage;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Stage;
import dev.arbitro.testkit.HistoryPlan.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Plays one history on one object, and has it judged. */
final class HistoryRun<T, S> {
    private static final String MAIN = "main";

    private final Stage stage;
    private final T subject;
    private final Callable<? extends S> specification;
    private final List<Invocation<S>> history = new CopyOnWriteArrayList<>();
    private final AtomicInteger clock = new AtomicInteger();

    HistoryRun(Stage stage, T subject, Callable<? extends S> specification) {
        this.stage = stage;
        this.subject = subject;
        this.specification = specification;
    }

    void play(List<List<Call<T, S>>> operations) throws Exception {
        // Generated histories are sampled, so no search relies on a referee's state.
        stage.appoint(() -> new int[0]);
        List<Entry<Call<T, S>>> plan = stage.shrinkable(HistoryPlan.draw(operations, stage.seed()));
        callAlone(callsIn(plan, HistoryPlan.BEFORE));
        List<Actor> actors = new ArrayList<>();
        for (int lane = 1; lane <= HistoryPlan.MOST_THREADS; lane++) {
            String name = "thread " + (actors.size() + 1);
            List<Call<T, S>> calls = callsIn(plan, lane);
            if (!calls.isEmpty()) {
                actors.add(Concurrency.start(name, () -> calls.forEach(call -> make(name, call))));
            }
        }
        if (actors.stream().noneMatch(Actor::awaitBlocked)) {
            actors.forEach(Actor::join);
            callAlone(callsIn(plan, HistoryPlan.AFTER));
        } else if (!hasOrder(state -> true)) {
            // A call that polls may yet return.
            actors.forEach(Actor::staysBlocked);
        }
        requireOrder();
    }

    /** Leaves out a call that may have to block, since nobody would end that. */
    private void callAlone(List<Call<T, S>> calls) throws Exception {
        for (Call<T, S> call : calls) {
            if (call.blocksWhile().isEmpty()
                    || (hasOrder(state -> true) && !hasOrder(call.blocksWhile().get()))) {
                make(MAIN, call);
            }
        }
    }

    /** The start is a step of its own, or the call would seem to have begun as soon as the one before it ended. */
    private void make(String thread, Call<T, S> call) {
        int position = (int) stage.ask(Event.of("calls " + call.text()), () -> {
            history.add(Invocation.begun(thread, call, clock.incrementAndGet()));
            return history.size() - 1L;
        });
        Outcome outcome = Outcome.of(call.actual(), subject);
        history.set(position, history.get(position).ended(clock.incrementAndGet(), outcome));
    }

    private boolean hasOrder(Predicate<S> ofLastState) throws Exception {
        return TestStage.unobserved(new OrderSearch<S>(List.copyOf(history), specification, ofLastState)::succeeds);
    }

    private void requireOrder() throws Exception {
        OrderSearch<S> search = new OrderSearch<>(List.copyOf(history), specification, state -> true);
        if (!TestStage.unobserved(search::succeeds)) {
            throw new AssertionError(
                    TestStage.unobserved(() ->
                            "No order of these calls explains their results. In brackets is when each began and ended.\n"
                                    + byThread() + "\n" + search.impasse()),
                    history.stream()
                            .flatMap(each -> each.outcome().flatMap(Outcome::thrown).stream())
                            .findFirst()
                            .orElse(null));
        }
    }

    private String byThread() {
        return history.stream()
                .collect(groupingBy(Invocation::thread, TreeMap::new, mapping(Invocation::toString, joining(", "))))
                .entrySet()
                .stream()
                .map(thread -> "%-9s %s".formatted(thread.getKey() + ":", thread.getValue()))
                .collect(joining("\n"));
    }

    private List<Call<T, S>> callsIn(List<Entry<Call<T, S>>> plan, int lane) {
        return plan.stream()
                .filter(entry -> entry.lane() == lane)
                .map(Entry::call)
                .toList();
    }
}
