package dev.arbitro.host.score;

import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Rubric;
import dev.arbitro.spi.Rule;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** A score is a pure function of findings and rubric. */
public final class Scoring {
    private static final int DECIMALS = 2;

    private Scoring() {}

    public static BigDecimal maxScore(Assignment assignment) {
        Rubric rubric = assignment.rubric();
        return BigDecimal.valueOf(assignment.scenarios().stream()
                .mapToInt(scenario -> rubric.pointsOf(scenario.id()))
                .sum());
    }

    public static BigDecimal total(List<ScenarioResult> scored) {
        return tidy(scored.stream().map(ScenarioResult::score).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** A rubric may make an error of what the engine only warns of. */
    public static Finding weigh(Finding finding, List<Rule> rules) {
        return rules.stream().anyMatch(rule -> rule.forbids(finding.kind())) ? finding.as(Severity.ERROR) : finding;
    }

    public static ScenarioResult score(ScenarioResult result, Rubric rubric) {
        BigDecimal points = BigDecimal.valueOf(rubric.pointsOf(result.id()));
        return result.scored(earned(result, rubric.rulesOf(result.id()), points), points);
    }

    private static BigDecimal earned(ScenarioResult result, List<Rule> rules, BigDecimal points) {
        List<Finding> errors = result.errors().toList();
        if (result.verdict() != Verdict.SKIPPED && errors.isEmpty()) {
            return points;
        }
        // A rule that was never put to the test has not been kept.
        if (!result.played()
                || errors.stream().anyMatch(error -> rules.stream().noneMatch(rule -> breaks(error, rule)))) {
            return BigDecimal.ZERO;
        }
        int all = rules.stream().mapToInt(Rule::weight).sum();
        int kept = rules.stream()
                .filter(rule -> holds(rule, errors))
                .mapToInt(Rule::weight)
                .sum();
        return tidy(
                points.multiply(BigDecimal.valueOf(kept)).divide(BigDecimal.valueOf(all), DECIMALS, RoundingMode.DOWN));
    }

    private static boolean holds(Rule rule, List<Finding> errors) {
        return errors.stream().noneMatch(error -> breaks(error, rule))
                && rule.prerequisites().stream().allMatch(prerequisite -> holds(prerequisite, errors));
    }

    private static boolean breaks(Finding error, Rule rule) {
        return error.rule() != null ? error.rule().equals(rule.id()) : rule.isBrokenBy(error.kind());
    }

    private static BigDecimal tidy(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }
}
