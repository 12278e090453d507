package dev.arbitro.engine;

import dev.arbitro.engine.carrier.CarrierSelector;
import dev.arbitro.engine.diagnosis.Cause;
import dev.arbitro.engine.diagnosis.Diagnosis;
import dev.arbitro.engine.harness.Harness;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.run.SchedulingPoints;
import dev.arbitro.engine.run.Setup;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.search.Counterexample;
import dev.arbitro.engine.search.Coverage;
import dev.arbitro.engine.search.Search;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.ScheduleFollower;
import dev.arbitro.engine.search.shrink.Shrinker;
import dev.arbitro.engine.time.SynchronousClock;
import dev.arbitro.engine.trace.Explanation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The engine's entry point: searches a program, then shrinks and explains each problem that it found. */
public record Exploration(Coverage coverage, List<Found> found) {
    /** A problem, with the shortest schedule found that shows it. */
    public record Found(
            Explanation explanation,
            Schedule schedule,
            @Nullable Cause cause) {
        /** Looks for the cause. */
        public static Found of(Subject subject, Explanation explanation, Schedule schedule) {
            return new Found(
                    explanation,
                    schedule,
                    Diagnosis.of(
                                    subject,
                                    schedule,
                                    explanation.problem(),
                                    explanation.omittedSteps()
                                            + explanation.steps().size())
                            .orElse(null));
        }
    }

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
        CarrierSelector.reset();
        Set<String> keys = new HashSet<>(known);
        List<Found> found = new ArrayList<>();
        List<Coverage> coverages = new ArrayList<>();
        for (Phase phase : Phase.of(subject, budget)) {
            if (found.stream().noneMatch(each -> each.explanation().problem().error())) {
                Exploration part = search(phase.subject(), phase.budget(), seed, keys);
                part.found()
                        .forEach(each -> keys.add(each.explanation().problem().key()));
                found.addAll(part.found());
                coverages.add(part.coverage());
            }
        }
        return new Exploration(coverages.stream().reduce(Coverage::plus).orElseThrow(), found);
    }

    private static Exploration search(Subject subject, Budget budget, long seed, Set<String> known) {
        Search.Result result = Search.of(subject, budget, seed);
        List<Found> found = new ArrayList<>();
        for (Counterexample counterexample : result.counterexamples()) {
            if (known.contains(counterexample.problem().key())) {
                continue;
            }
            Optional<Found> explained = explain(subject, counterexample);
            if (explained.isEmpty() && counterexample.problem().error()) {
                throw new Unrepeatable();
            }
            explained.ifPresent(found::add);
        }
        return new Exploration(result.coverage(), found);
    }

    /** Searches for the problem with this key alone. */
    public static Optional<Found> find(Subject subject, Budget budget, long seed, String key) {
        return Phase.of(subject, budget).stream()
                .flatMap(phase -> Search.forProblem(phase.subject(), phase.budget(), seed, key)
                        .flatMap(found -> explain(phase.subject(), found))
                        .stream())
                .findFirst();
    }

    /** Tries a schedule that shows a problem in a similar program, and then searches. Neither shrinks nor explains. */
    public static Optional<Schedule> findAgain(Subject subject, Schedule likely, Budget budget, String key) {
        return CarrierSelector.search(() -> likely.follow(subject, key)).problem(key) != null
                ? Optional.of(likely)
                : Search.forProblem(subject, budget, likely.seed(), key).map(Counterexample::schedule);
    }

    /** One run in which each thread goes on until it blocks. It has the scheduling points that it cannot do without. */
    public static Execution plainRun(Subject subject) {
        return CarrierSelector.search(() -> {
            Execution run = subject.run(new Setup(SchedulingPoints.NONE, 0), new ScheduleFollower(Schedule.PLAIN));
            return run.result().ending() == RunResult.Ending.RETRY
                    ? subject.run(
                            new Setup(SchedulingPoints.NONE.with(SchedulingPoints.Extra.ARRIVALS), 0),
                            new ScheduleFollower(Schedule.PLAIN))
                    : run;
        });
    }

    /** Computes something with the program's classes, whose code can run only within a run. */
    public static <T> T compute(Callable<T> code) {
        return CarrierSelector.search(() -> {
            FutureTask<T> task = new FutureTask<>(code);
            Schedule.PLAIN.follow(Harness.subject(MainClass.LIMITS, SynchronousClock::new, harness -> task.run()), "");
            try {
                return task.get();
            } catch (InterruptedException | ExecutionException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static Optional<Found> explain(Subject subject, Counterexample counterexample) {
        String key = counterexample.problem().key();
        return Shrinker.shrink(subject, counterexample)
                .flatMap(shrunk -> Explanation.of(subject, shrunk.schedule(), key, shrunk.result())
                        .map(explanation -> Found.of(subject, explanation, shrunk.schedule())));
    }
}
