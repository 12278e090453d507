package dev.arbitro.engine.diagnosis;

import java.util.List;
import java.util.Optional;

/** Mistakes that leave a {@link Window} open: two actions that had to be one, or to come in the other order. */
final class Windows {
    /** A schedule with more has not been shrunk, and most of them mean nothing. */
    private static final int MOST_PREEMPTIONS = 6;

    private final Evidence evidence;
    private final Experiments experiments;

    Windows(Evidence evidence, Experiments experiments) {
        this.evidence = evidence;
        this.experiments = experiments;
    }

    /** If windows on different lines are needed, nothing says which one is to blame. */
    Optional<Cause> cause() {
        List<Integer> preemptions = experiments.picks().preemptions();
        if (preemptions.size() > MOST_PREEMPTIONS) {
            return Optional.empty();
        }
        List<Cause> causes = preemptions.stream()
                .flatMap(preemption -> Window.around(preemption, experiments).stream())
                .flatMap(window ->
                        new StaleChecks(evidence).causeOf(window).or(() -> EarlySignals.causeOf(window)).stream())
                .toList();
        return causes.stream()
                .findFirst()
                .filter(first -> causes.stream().allMatch(other -> other.place().equals(first.place())));
    }
}
