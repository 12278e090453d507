package dev.arbitro.grader.grading;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Results;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Status;
import dev.arbitro.host.result.SubmissionResult;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.score.Scoring;
import dev.arbitro.host.worker.Request;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Grades submissions, once for each seed. A grade depends only on the submission, the seed and the effort. */
public record Grading(Course course, List<Long> seeds, Effort effort) {
    /** The processor time for one scenario at normal effort: some ten times what the slowest JDK needs. */
    private static final Duration ALLOWANCE = Duration.ofMinutes(3);

    /** Grades {@code jobs} submissions at a time. Returns the results by seed, with submissions in the order given. */
    public List<Results> gradeAll(List<Handin> handins, int jobs, Runnable afterEach) throws InterruptedException {
        long start = System.nanoTime();
        List<List<SubmissionResult>> byHandin = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            List<Callable<List<SubmissionResult>>> tasks = handins.stream()
                    .<Callable<List<SubmissionResult>>>map(handin -> () -> {
                        List<SubmissionResult> results = grade(handin);
                        afterEach.run();
                        return results;
                    })
                    .toList();
            for (Future<List<SubmissionResult>> done : pool.invokeAll(tasks)) {
                byHandin.add(done.get());
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
        Results.Timing timing = new Results.Timing(
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                course.jdk().version());
        return IntStream.range(0, seeds.size())
                .mapToObj(index -> new Results(
                        Results.FORMAT_VERSION,
                        course.assignment().id(),
                        seeds.get(index),
                        effort,
                        byHandin.stream().map(results -> results.get(index)).toList(),
                        timing))
                .toList();
    }

    private List<SubmissionResult> grade(Handin handin) throws InterruptedException {
        boolean brief = effort != Effort.DEEP && seeds.size() == 1;
        try (Workbench bench = new Workbench(course, brief ? JvmOptions.Life.SHORT : JvmOptions.Life.LONG)) {
            Request.Plugin plugin = bench.prepare(Build.of(handin, course.assignment()));
            List<SubmissionResult> results = new ArrayList<>();
            for (long seed : seeds) {
                results.add(grade(handin, bench, plugin, seed));
            }
            return results;
        } catch (InvalidSubmission invalid) {
            return ungraded(handin, Status.INVALID, String.valueOf(invalid.getMessage()));
        } catch (Worker.Broken | IOException | RuntimeException fault) {
            return ungraded(
                    handin,
                    Status.ERROR,
                    "The grader failed, which is not the submission's fault: "
                            + (fault instanceof RuntimeException ? fault : fault.getMessage()));
        }
    }

    private SubmissionResult grade(Handin handin, Workbench bench, Request.Plugin plugin, long seed)
            throws InvalidSubmission, Worker.Broken, InterruptedException {
        List<ScenarioResult> scenarios = new ArrayList<>();
        for (Scenario scenario : course.assignment().scenarios()) {
            Optional<String> obstacle = obstacleTo(scenario, scenarios);
            ScenarioResult result = obstacle.isPresent()
                    ? ScenarioResult.skipped(scenario, obstacle.get())
                    : play(scenario, bench.worker(), new Request.Play(plugin, scenario.id(), seed, effort));
            scenarios.add(Scoring.score(result, course.assignment().rubric()));
        }
        boolean needsReview = scenarios.stream().anyMatch(ScenarioResult::needsReview);
        return new SubmissionResult(
                handin.id(),
                Status.GRADED,
                null,
                Scoring.total(scenarios),
                Scoring.maxScore(course.assignment()),
                needsReview,
                bench.notes(),
                scenarios);
    }

    /** A fault of the grader is never a zero. */
    private List<SubmissionResult> ungraded(Handin handin, Status status, String message) {
        boolean fault = status == Status.ERROR;
        return Collections.nCopies(
                seeds.size(),
                new SubmissionResult(
                        handin.id(),
                        status,
                        message,
                        fault ? null : BigDecimal.ZERO,
                        Scoring.maxScore(course.assignment()),
                        fault,
                        List.of(),
                        List.of()));
    }

    private static Optional<String> obstacleTo(Scenario scenario, List<ScenarioResult> earlier) {
        if (scenario.mode() == Scenario.Mode.LIVE
                && earlier.stream().anyMatch(before -> before.verdict() == Verdict.FAILED)) {
            return Optional.of("Real threads are tried only when every other scenario passes.");
        }
        for (ScenarioResult before : earlier) {
            if (scenario.prerequisites().contains(before.id()) && !before.played()) {
                return Optional.of("No game of " + before.id() + " could be played to its end.");
            }
            boolean passed = before.verdict() == Verdict.PASSED || before.verdict() == Verdict.PROVED;
            if (scenario.mustPass().contains(before.id()) && !passed) {
                return Optional.of("It is played only when " + before.id() + " passes.");
            }
        }
        return Optional.empty();
    }

    private ScenarioResult play(Scenario scenario, Worker worker, Request request)
            throws InvalidSubmission, Worker.Broken, InterruptedException {
        try {
            return worker.ask(
                    request, Duration.ofSeconds(Math.max(ALLOWANCE.toSeconds(), effort.scale(ALLOWANCE.toSeconds()))));
        } catch (Worker.Overran overran) {
            return overran.asResult(scenario.id(), scenario.description());
        }
    }
}
