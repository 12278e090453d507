package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.run.Setup;
import java.util.Optional;
import java.util.function.Function;

/**
 * A program that can be run any number of times.
 *
 * @param timing makes the clock of each run
 * @param harness the first thread of each run, which starts the others; it must leave nothing behind for the next
 */
public record Subject(Limits limits, Function<Execution, VirtualClock> timing, Task harness) {
    /**
     * For a run that passed a limit long after it had stopped getting anywhere: the same program with limits that come soon
     * after that moment. Its run is the start of that run, and is far cheaper to repeat.
     */
    public Optional<Subject> abridgedTo(RunResult result) {
        return result.problems().stream().anyMatch(problem -> problem.kind() == Problem.Kind.LIMIT)
                ? limits.abridgedTo(result.usage()).map(lower -> new Subject(lower, timing, harness))
                : Optional.empty();
    }

    /** The run is over when the harness returns, whatever other threads are doing. */
    public Execution run(Setup setup, Strategy strategy) {
        return Execution.run(this, setup, strategy, null);
    }

    /** As {@link #run}, and tells the observer each step. */
    public Execution trace(Setup setup, Strategy strategy, Observer observer) {
        return Execution.run(this, setup, strategy, observer);
    }
}
