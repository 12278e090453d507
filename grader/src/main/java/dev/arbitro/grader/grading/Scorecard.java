package dev.arbitro.grader.grading;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.policy.Planned;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.store.Outcome;
import dev.arbitro.grader.store.Run;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Provenance;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Status;
import dev.arbitro.host.result.SubmissionResult;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.score.Scoring;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Scenario;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says which scenarios a course wants played, and scores them. It runs nothing. */
public record Scorecard(Assignment assignment, Policy policy) {
    public SubmissionResult of(String id, Outcome outcome, Optional<Run> run) {
        if (outcome.fault() != null) {
            return unplayed(id, Status.ERROR, outcome.fault(), outcome.provenance())
                    .noting(List.of(), List.of("The grader failed on it."));
        }
        if (outcome.refusal() != null) {
            return unplayed(id, Status.INVALID, outcome.refusal(), outcome.provenance());
        }
        return of(
                id,
                run.orElseThrow(
                        () -> new BadInput("The run of " + id + " is lost or damaged. Run grader grade again.")),
                outcome.provenance());
    }

    SubmissionResult of(String id, Run run, Provenance provenance) {
        if (run.refusal() != null) {
            return unplayed(id, Status.INVALID, run.refusal(), provenance);
        }
        Optional<Planned> lacking = next(run.played());
        if (lacking.isPresent()) {
            throw new BadInput(
                    id + " has not been played in " + lacking.get().request() + ", so this needs a new run. Give the"
                            + " course file to grader grade, which runs only what is new.");
        }
        return graded(id, run, provenance);
    }

    public SubmissionResult missing(String id, Provenance provenance) {
        return unplayed(id, Status.MISSING, "Nothing was handed in.", provenance);
    }

    /** The first scenario that is wanted and has not been played. */
    Optional<Planned> next(Map<String, ScenarioResult> played) {
        return policy.scenarios().stream().skip(follow(played).size()).findFirst();
    }

    private SubmissionResult graded(String id, Run run, Provenance provenance) {
        List<ScenarioResult> results = follow(run.played());
        List<ScenarioResult> scored = new ArrayList<>();
        for (Planned planned : policy.scenarios()) {
            ScenarioResult result = refusalOf(planned, run).orElse(results.get(scored.size()));
            scored.add(Scoring.score(result, assignment.rubric(), planned.points(), policy.ruleWeights())
                    .listedAs(planned.id(), planned.bonus(), planned.hidden()));
        }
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
                run.notes(),
                scored,
                List.of(),
                provenance,
                null);
    }

    /** A fault of the grader is never a zero. */
    private SubmissionResult unplayed(String id, Status status, String message, Provenance provenance) {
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
                provenance,
                null);
    }

    /** The results of the plan, up to the first scenario that has yet to be played. */
    private List<ScenarioResult> follow(Map<String, ScenarioResult> played) {
        List<ScenarioResult> results = new ArrayList<>();
        for (Planned planned : policy.scenarios()) {
            ScenarioResult result = obstacleTo(planned.scenario(), results)
                    .map(obstacle -> ScenarioResult.skipped(planned.scenario(), obstacle))
                    .orElse(played.get(planned.request()));
            if (result == null) {
                break;
            }
            results.add(result.listedAs(planned.id(), planned.bonus(), planned.hidden()));
        }
        return results;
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
            boolean passed = before.verdict() == Verdict.PASSED || before.verdict() == Verdict.PROVED;
            if (scenario.mustPass().contains(before.id()) && !passed) {
                return Optional.of("It is played only when " + before.id() + " passes.");
            }
        }
        return Optional.empty();
    }

    /** A primitive that the course does not allow fails the scenarios of the part that uses it. */
    private Optional<ScenarioResult> refusalOf(Planned planned, Run run) {
        String uses = assignment.contracts().stream()
                .filter(planned.scenario()::grades)
                .flatMap(part -> run.primitives().getOrDefault(part.getName(), List.of()).stream())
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
        return Optional.of(ScenarioResult.unscored(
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
