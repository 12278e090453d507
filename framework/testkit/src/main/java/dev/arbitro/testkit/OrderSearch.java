package dev.arbitro.testkit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Looks for an order of a history's calls that keeps their order in time and gives their results. A call that has not
 * returned must rightly be blocked at the end. Orders that lead to equal states of the specification are followed once.
 */
final class OrderSearch<S> {
    private record Node(BitSet done, Object state) {}

    private final List<Invocation<S>> history;
    private final Callable<? extends S> specification;
    private final long ended;
    private final Predicate<S> goal;
    private final Set<Node> seen = new HashSet<>();
    private List<Integer> longest = List.of();

    /** Takes what must hold of the last state, besides. */
    OrderSearch(List<Invocation<S>> history, Callable<? extends S> specification, Predicate<S> goal) {
        this.history = history;
        this.specification = specification;
        this.goal = goal;
        this.ended = history.stream().filter(Invocation::hasEnded).count();
    }

    boolean succeeds() throws Exception {
        return canComplete(List.of(), specification.call());
    }

    /** After a search has failed: how far the best order got, and why no call can come next. */
    String impasse() throws Exception {
        List<String> lines = new ArrayList<>();
        lines.add(
                longest.isEmpty()
                        ? "No call can come first:"
                        : longest.stream()
                                .map(index -> history.get(index).name())
                                .collect(joining(", ", "The longest order that fits is ", ". Then:")));
        for (int next : longest.size() == ended ? blocked() : candidatesAfter(longest)) {
            Invocation<S> invocation = history.get(next);
            S state = stateAfter(longest);
            if (!invocation.call().isPossibleIn(state)) {
                invocation
                        .outcome()
                        .ifPresent(outcome -> lines.add(invocation.name() + " " + outcome + ", but it should block."));
            } else {
                lines.add("%s %s, but on the %s it %s."
                        .formatted(
                                invocation.name(),
                                invocation.outcome().map(Outcome::toString).orElse("stays blocked"),
                                state.getClass().getSimpleName(),
                                Outcome.of(invocation.call().expected(), state)));
            }
        }
        return String.join("\n", lines);
    }

    /** Uses up the state. A plain class cannot be copied, so any further branch makes its own by repeating the calls. */
    private boolean canComplete(List<Integer> order, S state) throws Exception {
        longest = order.size() > longest.size() ? order : longest;
        if (order.size() == ended) {
            return goal.test(state)
                    && blocked().stream()
                            .noneMatch(index -> history.get(index).call().isPossibleIn(state));
        }
        List<Integer> candidates = candidatesAfter(order);
        for (int next : candidates) {
            S own = next == candidates.get(0) ? state : stateAfter(order);
            Invocation<S> invocation = history.get(next);
            List<Integer> longer = new ArrayList<>(order);
            longer.add(next);
            if (invocation.call().isPossibleIn(own)
                    && Outcome.of(invocation.call().expected(), own)
                            .matches(invocation.outcome().orElseThrow())
                    && (seen.isEmpty() || !seen.contains(nodeOf(longer, own)))) {
                if (canComplete(longer, own)) {
                    return true;
                }
                seen.add(nodeOf(longer, stateAfter(longer)));
            }
        }
        return false;
    }

    /** The calls that began before any other of those left had ended. */
    private List<Integer> candidatesAfter(List<Integer> order) {
        List<Integer> left = indices(Invocation::hasEnded).stream()
                .filter(index -> !order.contains(index))
                .toList();
        int firstEnd =
                left.stream().mapToInt(index -> history.get(index).end()).min().orElse(0);
        return left.stream()
                .filter(index -> history.get(index).start() < firstEnd)
                .toList();
    }

    private List<Integer> blocked() {
        return indices(invocation -> !invocation.hasEnded());
    }

    private List<Integer> indices(Predicate<Invocation<S>> fits) {
        return IntStream.range(0, history.size())
                .filter(index -> fits.test(history.get(index)))
                .boxed()
                .toList();
    }

    private S stateAfter(List<Integer> order) throws Exception {
        S state = specification.call();
        for (int index : order) {
            Outcome.of(history.get(index).call().expected(), state);
        }
        return state;
    }

    /** Collections are compared in their order, which the queues' own {@code equals} and a linked set's both ignore. */
    private static Node nodeOf(List<Integer> order, Object state) {
        BitSet done = new BitSet();
        order.forEach(done::set);
        return new Node(done, state instanceof Collection<?> elements ? new ArrayList<>(elements) : state);
    }
}
