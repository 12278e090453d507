package dev.arbitro.testkit;

import java.util.Optional;

/**
 * One call in a history. Its times count the starts and ends of all calls.
 *
 * @param outcome empty while it has not returned
 */
record Invocation<S>(String thread, Call<?, S> call, int start, int end, Optional<Outcome> outcome) {
    static <S> Invocation<S> begun(String thread, Call<?, S> call, int start) {
        return new Invocation<>(thread, call, start, Integer.MAX_VALUE, Optional.empty());
    }

    Invocation<S> ended(int time, Outcome how) {
        return new Invocation<>(thread, call, start, time, Optional.of(how));
    }

    boolean hasEnded() {
        return outcome.isPresent();
    }

    /** As in "thread 1's add(2)". */
    String name() {
        return thread + "'s " + call.text();
    }

    /** As in "add(2) returns true [3-6]". */
    @Override
    public String toString() {
        return call.text() + " "
                + outcome.map(how -> how + " [" + start + "-" + end + "]").orElse("never returns [" + start + "-]");
    }
}
