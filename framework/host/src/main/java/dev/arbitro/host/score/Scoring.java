package dev.arbitro.host.score;

import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Rubric;
import dev.arbitro.spi.Rule;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A score is a pure function of findings and rubric. */
public final class Scoring {
    private static final int DECIMALS = 2;

    private Scoring() {}

    public static BigDecimal total(List<ScenarioResult> scored) {
        return tidy(scored.stream().map(ScenarioResult::score).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** A rubric may make an error of what the engine only warns of. */
    public static Finding weigh(Finding finding, List<Rule> rules) {
        return rules.stream().anyMatch(rule -> rule.forbids(finding.kind())) ? finding.as(Severity.ERROR) : finding;
    }

    public static ScenarioResult score(ScenarioResult result, Rubric rubric) {
        return score(result, rubric, BigDecimal.valueOf(rubric.pointsOf(result.id())), Map.of());
    }

    /** Takes a course's points for the scenario, and its weights for any of the rules, in place of the rubric's. */
    public static ScenarioResult score(
            ScenarioResult result, Rubric rubric, BigDecimal points, Map<String, BigDecimal> weights) {
        Function<Rule, BigDecimal> weight = rule -> weights.getOrDefault(rule.id(), BigDecimal.valueOf(rule.weight()));
        return result.scored(tidy(earned(result, rubric.rulesOf(result.id()), points, weight)), tidy(points));
    }

    /** The sum of scored scenarios, as a sentence. */
    public static String sumOf(List<ScenarioResult> scored) {
        List<String> terms = scored.stream()
                .filter(scenario -> scenario.maxScore().signum() > 0)
                .map(scenario -> scenario.score().toPlainString() + (scenario.bonus() ? " bonus" : ""))
                .toList();
        return "Scenarios: " + (terms.size() > 1 ? String.join(" + ", terms) + " = " : "")
                + total(scored).toPlainString() + " of " + fullMarks(scored).toPlainString() + " points.";
    }

    public static BigDecimal fullMarks(List<ScenarioResult> scored) {
        return tidy(scored.stream()
                .filter(scenario -> !scenario.bonus())
                .map(ScenarioResult::maxScore)
                .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** The number as people write it: with no trailing zeros, and no exponent. */
    public static BigDecimal tidy(BigDecimal value) {
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    private static BigDecimal earned(
            ScenarioResult result, List<Rule> rules, BigDecimal points, Function<Rule, BigDecimal> weight) {
        List<Finding> errors = result.errors().toList();
        if (result.verdict() != Verdict.SKIPPED && errors.isEmpty()) {
            return points;
        }
        // A rule that was never put to the test has not been kept.
        if (!result.played()
                || errors.stream().anyMatch(error -> rules.stream().noneMatch(rule -> breaks(error, rule)))) {
            return BigDecimal.ZERO;
        }
        BigDecimal all = rules.stream().map(weight).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal kept =
                rules.stream().filter(rule -> holds(rule, errors)).map(weight).reduce(BigDecimal.ZERO, BigDecimal::add);
        return points.multiply(kept).divide(all, DECIMALS, RoundingMode.DOWN);
    }

    private static boolean holds(Rule rule, List<Finding> errors) {
        return errors.stream().noneMatch(error -> breaks(error, rule))
                && rule.prerequisites().stream().allMatch(prerequisite -> holds(prerequisite, errors));
    }

    private static boolean breaks(Finding error, Rule rule) {
        return error.rule() != null ? error.rule().equals(rule.id()) : rule.isBrokenBy(error.kind());
    }
}
