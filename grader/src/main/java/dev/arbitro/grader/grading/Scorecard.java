package dev.arbitro.grader.grading;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.policy.PlannedScenario;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.store.Evaluation;
import dev.arbitro.host.plugin.Primitives;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.score.Banding;
import dev.arbitro.host.score.Part;
import dev.arbitro.host.score.Scoresheet;
import dev.arbitro.host.score.Scoring;
import dev.arbitro.host.score.Terms;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Scenario;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which scenarios a course wants tested, and scores them. It runs nothing. */
public record Scorecard(Assignment assignment, Policy policy) {
    public SubmissionResult of(String id, Evaluation evaluation, Provenance provenance) {
        if (evaluation instanceof Evaluation.Invalid invalid) {
            return invalid(id, invalid.reason(), provenance);
        }
        Evaluation.Tested tested = (Evaluation.Tested) evaluation;
        Optional<PlannedScenario> lacking = next(tested.scenarios());
        if (lacking.isPresent()) {
            throw new BadInput(
                    id + " has not been played in " + lacking.get().request() + ", so this needs a new run. Give the"
                            + " course file to grader grade, which runs only what is new.");
        }
        return graded(id, tested, provenance);
    }

    public SubmissionResult invalid(String id, String reason, Provenance provenance) {
        return untested(id, Status.INVALID, reason, provenance);
    }

    public SubmissionResult failedOn(String id, String fault, Provenance provenance) {
        return untested(id, Status.ERROR, fault, provenance).noting(List.of(), List.of("The grader failed on it."));
    }

    public SubmissionResult missing(String id, Provenance provenance) {
        return untested(id, Status.MISSING, "Nothing was handed in.", provenance);
    }

    /** The first scenario that the course wants and that has no facts yet. */
    Optional<PlannedScenario> next(Map<String, ScenarioFacts> known) {
        return policy.scenarios().stream().skip(scoreInOrder(known).size()).findFirst();
    }

    /** That one, and all later ones that have no facts and that the results so far do not rule out. */
    List<PlannedScenario> open(Map<String, ScenarioFacts> known) {
        List<ScenarioResult> settled = scoreInOrder(known);
        return policy.scenarios().stream()
                .skip(settled.size())
                .filter(planned -> !known.containsKey(planned.key())
                        && obstacleTo(planned.scenario(), settled).isEmpty())
                .toList();
    }

    /** The results of the plan up to the first scenario that has no facts yet, before any band has moved their points. */
    List<ScenarioResult> soFar(Evaluation.Tested evaluation) {
        List<ScenarioResult> results = scoreInOrder(evaluation.scenarios());
        for (int index = 0; index < results.size(); index++) {
            PlannedScenario planned = policy.scenarios().get(index);
            results.set(
                    index,
                    refusalOf(planned, evaluation)
                            .map(refusal -> score(refusal, planned))
                            .orElse(results.get(index)));
        }
        return results;
    }

    private SubmissionResult graded(String id, Evaluation.Tested evaluation, Provenance provenance) {
        List<ScenarioResult> results = soFar(evaluation);
        List<Banding.Entry> entries = new ArrayList<>();
        for (PlannedScenario planned : policy.scenarios()) {
            entries.add(new Banding.Entry(
                    results.get(entries.size()),
                    Part.of(planned.scenario(), assignment),
                    planned.allOrNothing(),
                    !planned.scenario().games().stream().allMatch(Game::isLarge)));
        }
        Scoresheet whole = Banding.of(entries, policy.bands());
        List<ScenarioResult> scored = whole.scenarios();
        List<String> reasons = scored.stream()
                .filter(ScenarioResult::needsReview)
                .map(Scorecard::reasonOf)
                .toList();
        return new SubmissionResult(
                id,
                Status.GRADED,
                null,
                Scoring.total(scored),
                Scoring.fullMarks(scored),
                !reasons.isEmpty(),
                reasons,
                evaluation.notes(),
                scored,
                whole.reasons(),
                Banding.of(
                        entries.stream()
                                .filter(entry -> !entry.result().hidden())
                                .toList(),
                        policy.bands()),
                List.of(),
                provenance,
                null);
    }

    /** After a fault of the grader there is no score, since a zero would blame the student. */
    private SubmissionResult untested(String id, Status status, String message, Provenance provenance) {
        return new SubmissionResult(
                id,
                status,
                message,
                status == Status.ERROR ? null : BigDecimal.ZERO,
                Scoring.tidy(policy.maxScore()),
                false,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Scoresheet.EMPTY,
                List.of(),
                provenance,
                null);
    }

    /** The results of the plan, up to the first scenario that has no facts yet. A skipped one needs none. */
    private List<ScenarioResult> scoreInOrder(Map<String, ScenarioFacts> known) {
        List<ScenarioResult> results = new ArrayList<>();
        for (PlannedScenario planned : policy.scenarios()) {
            ScenarioFacts facts = obstacleTo(planned.scenario(), results)
                    .map(obstacle -> ScenarioFacts.skipped(planned.scenario(), obstacle))
                    .orElse(known.get(planned.key()));
            if (facts == null) {
                break;
            }
            results.add(score(facts, planned));
        }
        return results;
    }

    private ScenarioResult score(ScenarioFacts facts, PlannedScenario planned) {
        Terms terms = Terms.of(planned.scenario(), assignment.rubric())
                .inCourse(
                        policy.ruleWeights(), policy.forbidden(), planned.points(), planned.bonus(), planned.hidden());
        ScenarioResult result = Scoring.score(facts, terms);
        return planned.allOrNothing() && !result.isPassed() ? result.earning(BigDecimal.ZERO) : result;
    }

    private static Optional<String> obstacleTo(Scenario scenario, List<ScenarioResult> earlier) {
        if (scenario.mode() == Scenario.Mode.LIVE
                && earlier.stream().anyMatch(before -> before.verdict() == Verdict.FAILED)) {
            return Optional.of("Real threads are tried only when every other scenario passes.");
        }
        for (ScenarioResult before : earlier) {
            if (scenario.prerequisites().contains(before.id()) && !before.played()) {
                return Optional.of(
                        before.verdict() == Verdict.SKIPPED
                                ? "It comes after " + before.id() + ", which was skipped."
                                : "No game of " + before.id() + " could be played to its end.");
            }
            if (scenario.mustPass().contains(before.id()) && !before.verdict().isPass()) {
                return Optional.of("It is played only when " + before.id() + " passes.");
            }
        }
        return Optional.empty();
    }

    /** A primitive that the course does not allow fails the scenarios of the part that uses it. */
    private Optional<ScenarioFacts> refusalOf(PlannedScenario planned, Evaluation.Tested evaluation) {
        String uses = Stream.concat(
                        assignment.contracts().stream()
                                .filter(planned.scenario()::grades)
                                .map(Class::getName),
                        Stream.of(Primitives.WHOLE))
                .flatMap(part -> evaluation.primitives().getOrDefault(part, List.of()).stream())
                .filter(use ->
                        !policy.primitives().isEmpty() && !policy.primitives().contains(use.primitive()))
                .map(use -> use.primitive() + " at " + use.file() + (use.line() > 0 ? ":" + use.line() : ""))
                .distinct()
                .collect(Collectors.joining(", "));
        if (uses.isEmpty()) {
            return Optional.empty();
        }
        Finding finding = Finding.unrepeatable(
                Kind.FORBIDDEN,
                Severity.ERROR,
                null,
                "The submission uses " + uses + ", which this course does not allow.",
                "Use only " + String.join(", ", policy.primitives()) + ".");
        return Optional.of(new ScenarioFacts(
                planned.id(),
                planned.scenario().description(),
                Verdict.FAILED,
                null,
                0,
                false,
                false,
                List.of(finding)));
    }

    private static String reasonOf(ScenarioResult scenario) {
        return scenario.id() + ": "
                + Stream.concat(
                                Stream.ofNullable(scenario.message()),
                                scenario.findings().stream().map(Finding::message))
                        .flatMap(String::lines)
                        .findFirst()
                        .orElse("it cannot be replayed.");
    }
}
