package dev.arbitro.host.worker;

import dev.arbitro.engine.search.Budget;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Scenario;
import java.util.List;
import java.util.Optional;

/** A submission to an assignment that has contracts and games. */
record PluginSubmission(Solutions solutions, int digest) implements LoadedSubmission {
    /** After a run has failed, this many more look for the other rules that the submission breaks. */
    private static final int SAMPLES_AFTER_FAILURE = 100;

    @Override
    public Assignment assignment() {
        return solutions.assignment();
    }

    @Override
    public ScenarioFacts test(Scenario scenario, Request.TestScenario request) {
        Effort effort = request.effort();
        long seed = request.seed();
        Optional<String> missing = solutions.missingFor(scenario);
        if (missing.isPresent()) {
            return ScenarioFacts.skipped(scenario, "No class implements " + missing.get() + ".");
        }
        Planned planned = plan(scenario, effort);
        if (scenario.mode() == Scenario.Mode.LIVE) {
            return planned.trial().runLive(seed);
        }
        ScenarioFacts facts = planned.trial().search(planned.budget().withStaleReads(request.staleReads()), seed);
        if (facts.needsReview() && facts.verdict() == Verdict.FAILED) {
            solutions
                    .controlsOf(scenario, allowanceOf(scenario, effort))
                    .ifPresent(controls -> trialOf(scenario, controls).checkGames(planned.budget(), seed));
        }
        return facts.finding(facts.findings().stream()
                .map(finding -> SmallestGame.addTo(
                        finding, scenario, resized -> solutions.casesOf(resized, allowanceOf(resized, effort))))
                .toList());
    }

    @Override
    public Planned forReplay(Scenario scenario) {
        return plan(scenario, Effort.DEEP);
    }

    private Planned plan(Scenario scenario, Effort effort) {
        return new Planned(
                trialOf(scenario, solutions.casesOf(scenario, allowanceOf(scenario, effort))),
                budgetOf(scenario, effort));
    }

    private Trial trialOf(Scenario scenario, List<Trial.TestCase> cases) {
        return new Trial(ScenarioName.of(scenario), scenario.description(), digest, cases, false);
    }

    /** The cost past which one play is ended early. */
    private static long allowanceOf(Scenario scenario, Effort effort) {
        return scenario.plays().isPresent() ? effort.scale(scenario.steps()) : Long.MAX_VALUE;
    }

    private static Budget budgetOf(Scenario scenario, Effort effort) {
        if (scenario.plays().isPresent()) {
            return Budget.ofRandomWalks(
                    (int) Math.max(1, effort.scale(scenario.plays().getAsInt())));
        }
        Budget.Aim aim = scenario.mode() == Scenario.Mode.EXPLORED ? Budget.Aim.PROOF : Budget.Aim.SAMPLES;
        return new Budget(Integer.MAX_VALUE, effort.scale(scenario.steps()), aim, SAMPLES_AFTER_FAILURE);
    }
}
