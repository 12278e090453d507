package dev.arbitro.testkit;

import dev.arbitro.testkit.Linearizability.Query;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * An operation with its argument.
 *
 * @param text as in {@code add(1)}
 * @param blocksWhile holds of the states of the specification in which it blocks
 */
record Call<T, S>(String text, Query<T> actual, Query<S> expected, Optional<Predicate<S>> blocksWhile) {
    boolean isPossibleIn(S state) {
        return blocksWhile.filter(blocks -> blocks.test(state)).isEmpty();
    }
}
