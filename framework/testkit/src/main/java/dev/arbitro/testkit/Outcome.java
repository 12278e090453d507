package dev.arbitro.testkit;

import dev.arbitro.testkit.Linearizability.Query;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * How a call has ended.
 *
 * @param result what it has returned, or else the class of what it has thrown
 */
record Outcome(Optional<Object> result, Optional<Exception> thrown) {
    static final Object NO_RESULT = new Object();

    static <O> Outcome of(Query<O> call, O object) {
        try {
            return new Outcome(Optional.ofNullable(call.on(object)), Optional.empty());
        } catch (Exception thrown) {
            return new Outcome(Optional.of(thrown.getClass()), Optional.of(thrown));
        }
    }

    boolean matches(Outcome other) {
        return thrown.isPresent() == other.thrown.isPresent()
                && Objects.deepEquals(result.orElse(null), other.result.orElse(null));
    }

    @Override
    public String toString() {
        if (thrown.isPresent()) {
            return "throws " + thrown.get().getClass().getSimpleName();
        }
        // Spells out an array too.
        String inBrackets = Arrays.deepToString(new Object[] {result.orElse(null)});
        return result.filter(NO_RESULT::equals).isPresent()
                ? "returns"
                : "returns " + inBrackets.substring(1, inBrackets.length() - 1);
    }
}
