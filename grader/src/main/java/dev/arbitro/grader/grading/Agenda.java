package dev.arbitro.grader.grading;

import dev.arbitro.grader.policy.PlannedScenario;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.spi.Scenario;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Tests the scenarios of one submission. One worker goes through them in order, and any others take the largest that are
 * left. What they find counts only once its scenario is due, so the facts are those that one worker would have found.
 */
final class Agenda {
    /** Tests one scenario. An interrupt means that its facts are no longer wanted. */
    interface Test {
        ScenarioFacts of(PlannedScenario planned) throws InvalidSubmission, Worker.Broken, InterruptedException;
    }

    private final Scorecard scorecard;
    private final Test test;
    private final CompletionService<ScenarioFacts> ended;
    private final Map<String, ScenarioFacts> known;
    private final Map<PlannedScenario, Future<ScenarioFacts>> begun = new HashMap<>();

    Agenda(Scorecard scorecard, Map<String, ScenarioFacts> earlier, Executor threads, Test test) {
        this.scorecard = scorecard;
        this.test = test;
        this.ended = new ExecutorCompletionService<>(threads);
        this.known = new TreeMap<>(earlier);
    }

    /**
     * Returns the earlier facts with the new.
     *
     * @param headStart how long the first worker goes on alone
     * @param afterEach is given the facts so far
     */
    Map<String, ScenarioFacts> workOff(int workers, Duration headStart, Consumer<Map<String, ScenarioFacts>> afterEach)
            throws InvalidSubmission, Worker.Broken, InterruptedException {
        long helpComesAt = System.nanoTime() + headStart.toNanos();
        try {
            for (Optional<PlannedScenario> next = scorecard.next(known);
                    next.isPresent();
                    next = scorecard.next(known)) {
                PlannedScenario due = next.get();
                Future<ScenarioFacts> ofDue = begun.get(due);
                if (ofDue != null && ofDue.isDone()) {
                    known.put(due.key(), factsOf(ofDue));
                    afterEach.accept(known);
                } else {
                    long untilHelp = helpComesAt - System.nanoTime();
                    keepBusy(untilHelp > 0 ? 1 : workers, due);
                    awaitAnEnd(untilHelp > 0 ? untilHelp : Long.MAX_VALUE);
                }
            }
            return known;
        } finally {
            begun.values().forEach(future -> future.cancel(true));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each is looked at when its scenario is due.
    private void awaitAnEnd(long mostNanos) throws InterruptedException {
        ended.poll(mostNanos, TimeUnit.NANOSECONDS);
    }

    private void keepBusy(int workers, PlannedScenario due) {
        List<PlannedScenario> open = scorecard.open(known);
        begun.forEach((planned, future) -> {
            if (!open.contains(planned)) {
                future.cancel(true);
            }
        });
        long busy = begun.values().stream().filter(future -> !future.isDone()).count();
        open.stream()
                .filter(planned -> !begun.containsKey(planned))
                // Real threads need the cores to themselves.
                .filter(planned -> planned.equals(due) || planned.scenario().mode() != Scenario.Mode.LIVE)
                .sorted(Comparator.comparingLong(planned -> planned.equals(due)
                        ? Long.MIN_VALUE
                        : -planned.scenario().steps()))
                .limit(Math.max(0, workers - busy))
                .toList()
                .forEach(planned -> begun.put(planned, ended.submit(() -> test.of(planned))));
    }

    private static ScenarioFacts factsOf(Future<ScenarioFacts> done)
            throws InvalidSubmission, Worker.Broken, InterruptedException {
        try {
            return done.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InvalidSubmission invalid) {
                throw invalid;
            }
            if (e.getCause() instanceof Worker.Broken broken) {
                throw broken;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        }
    }
}
