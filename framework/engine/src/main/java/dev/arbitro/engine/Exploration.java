package dev.arbitro.engine;

import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.search.Schedule;
import dev.arbitro.engine.search.Search;
import dev.arbitro.engine.search.Shrinker;
import dev.arbitro.engine.search.Subject;
import dev.arbitro.engine.trace.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The engine's one entry point: searches a program, then shrinks and explains each problem that it found.
 *
 * @param doubt what rules out a proof whatever the budget, or null
 * @param closed whether any run got as far as {@link Execution#close}
 * @param adjourned whether any was {@link Execution#adjourn ended early}
 */
public record Exploration(
        int schedules,
        long steps,
        boolean proved,
        @Nullable String doubt,
        boolean closed,
        boolean adjourned,
        List<Found> found) {
    /** A problem, with the shortest schedule found that shows it. */
    public record Found(Explanation explanation, Schedule schedule) {}

    /** The engine could not repeat a run, so the program depends on something that the engine does not control. */
    public static final class Unrepeatable extends RuntimeException {
        Unrepeatable() {
            super("the same schedule gave different runs");
        }
    }

    public static Exploration of(Subject subject, Budget budget, long seed) {
        return of(subject, budget, seed, Set.of());
    }

    /** Leaves out the problems whose keys are known already. */
    public static Exploration of(Subject subject, Budget budget, long seed, Set<String> known) {
        Search.Result result = Search.run(subject, budget, seed);
        List<Found> found = new ArrayList<>();
        for (Search.Witness witness : result.witnesses()) {
            if (known.contains(witness.problem().key())) {
                continue;
            }
            Optional<Found> explained = Shrinker.shrink(subject, witness)
                    .flatMap(shrunk -> Explanation.of(
                                    subject,
                                    shrunk.schedule(),
                                    witness.problem().key(),
                                    shrunk.rehearsal())
                            .map(explanation -> new Found(explanation, shrunk.schedule())));
            if (explained.isEmpty() && witness.problem().error()) {
                throw new Unrepeatable();
            }
            explained.ifPresent(found::add);
        }
        return new Exploration(
                result.schedules(),
                result.steps(),
                result.proved(),
                result.doubt(),
                result.closed(),
                result.adjourned(),
                found);
    }
}
