package dev.arbitro.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.assignment.robots.Robots;
import dev.arbitro.grader.policy.PlannedScenario;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Assignment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** In robots, every scenario comes after one-robot, and two-robots has the largest budget. */
class AgendaTest {
    private static final Assignment ROBOTS = new Robots();
    private static final Scorecard SCORECARD = new Scorecard(ROBOTS, Policy.usual(ROBOTS));
    private static final List<String> PLAN =
            SCORECARD.policy().scenarios().stream().map(PlannedScenario::id).toList();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> begun = new CopyOnWriteArrayList<>();
    private final List<Integer> knownAfterEach = new ArrayList<>();

    @AfterEach
    void endTheThreads() {
        threads.shutdownNow();
    }

    @Test
    void oneWorkerGoesInOrder() throws Exception {
        workOff(1, planned -> factsOf(planned, true));

        assertThat(begun).isEqualTo(PLAN);
    }

    @Test
    void aSecondTakesTheLargestFirstAndLeavesRealThreadsAlone() throws Exception {
        CountDownLatch othersLeft = new CountDownLatch(PLAN.size() - 2);

        Map<String, ScenarioFacts> facts = workOff(2, planned -> {
            if (planned.id().equals("one-robot")) {
                othersLeft.await();
                assertThat(begun).doesNotContain("live");
            }
            othersLeft.countDown();
            return factsOf(planned, true);
        });

        assertThat(begun).filteredOn(id -> !id.equals("one-robot")).startsWith("two-robots", "three-robots");
        assertThat(facts.values()).map(ScenarioFacts::id).containsExactlyInAnyOrderElementsOf(PLAN);
        assertThat(knownAfterEach).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
    }

    @Test
    void whatWasTriedAheadInVainLeavesNeitherFactsNorFaultsAndIsStopped() throws Exception {
        CountDownLatch lastBegun = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);

        Map<String, ScenarioFacts> facts = workOff(2, planned -> {
            switch (planned.id()) {
                case "one-robot" -> lastBegun.await();
                case "two-robots" -> throw new InvalidSubmission("never asked for");
                case "crashes" -> {
                    try {
                        lastBegun.countDown();
                        new CountDownLatch(1).await();
                    } finally {
                        stopped.countDown();
                    }
                }
                default -> {}
            }
            return factsOf(planned, false);
        });

        stopped.await();
        assertThat(facts.values()).map(ScenarioFacts::id).containsExactly("one-robot");
    }

    @Test
    void aRefusalCountsWhenItsScenarioIsDue() {
        assertThatThrownBy(() -> workOff(2, planned -> {
                    if (planned.id().equals("one-robot")) {
                        return factsOf(planned, true);
                    }
                    throw new InvalidSubmission(planned.id());
                }))
                .hasMessage("two-robots");
    }

    private Map<String, ScenarioFacts> workOff(int workers, Agenda.Test test) throws Exception {
        Agenda agenda = new Agenda(SCORECARD, Map.of(), threads, planned -> {
            begun.add(planned.id());
            return test.of(planned);
        });
        return agenda.workOff(workers, Duration.ZERO, known -> knownAfterEach.add(known.size()));
    }

    private static ScenarioFacts factsOf(PlannedScenario planned, boolean passes) {
        return new ScenarioFacts(
                planned.id(), "", passes ? Verdict.PASSED : Verdict.FAILED, null, 1, passes, false, List.of());
    }
}
