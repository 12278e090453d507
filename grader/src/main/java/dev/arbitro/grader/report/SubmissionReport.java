package dev.arbitro.grader.report;

import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.Table;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one student reads: each scenario's verdict, and each different mistake once, in its smallest game. */
public final class SubmissionReport {
    private SubmissionReport() {}

    /** Takes the command that replays a finding, up to the token. */
    public static List<String> lines(SubmissionResult result, String replayCommand) {
        List<String> lines = headOf(result);
        if (!result.scenarios().isEmpty()) {
            lines.add("");
            overview(result).forEach(line -> lines.add("  " + line));
        }
        for (Mistake mistake : Mistake.allIn(result.scenarios())) {
            lines.add("");
            lines.addAll(FindingReport.lines(mistake.scenario(), mistake.finding(), replayCommand));
        }
        lines.addAll(GradeReport.lines(result));
        return lines;
    }

    /** All but the scenarios. */
    public static List<String> outline(SubmissionResult result) {
        List<String> lines = headOf(result);
        lines.addAll(GradeReport.lines(result));
        return lines;
    }

    /** For a scenario that stands alone, as a main class does. */
    public static List<String> lines(ScenarioResult scenario, UnaryOperator<String> replayCommand) {
        List<String> lines = new ArrayList<>();
        List<Finding> first =
                Mistake.allIn(List.of(scenario)).stream().map(Mistake::finding).toList();
        for (Finding finding : scenario.findings()) {
            // Here two races or two exceptions are each told, unless they have one cause.
            if (finding.cause() == null || first.contains(finding)) {
                lines.addAll(FindingReport.lines(scenario.id(), finding, replayCommand));
                lines.add("");
            }
        }
        lines.add(Plain.line(scenario.id()) + ": " + scenario.verdict() + " after " + scenario.tries()
                + (scenario.needsReview() ? ", needs review" : ""));
        if (scenario.message() != null) {
            lines.add("  " + Plain.line(scenario.message()));
        }
        return lines;
    }

    private static List<String> headOf(SubmissionResult result) {
        List<String> lines = new ArrayList<>();
        lines.add(Plain.line(result.id()) + ": " + ClassReport.scoreOf(result)
                + (result.status() == Status.GRADED ? "" : ", " + result.status())
                + (result.needsReview() ? ", needs review" : ""));
        if (result.message() != null) {
            Plain.lines(result.message()).forEach(line -> lines.add("  " + line));
        }
        result.notes().forEach(note -> lines.add("  note: " + Plain.line(note)));
        result.scoring().forEach(reason -> lines.add("  " + Plain.line(reason)));
        result.reviewReasons().forEach(reason -> lines.add("  review: " + Plain.line(reason)));
        return lines;
    }

    private static List<String> overview(SubmissionResult result) {
        Table table = new Table(2, 3);
        for (ScenarioResult scenario : result.scenarios()) {
            String errors = scenario.errors()
                    .map(error -> Objects.requireNonNullElse(
                            error.rule(), error.kind().toString()))
                    .distinct()
                    .collect(Collectors.joining(", "));
            String remark = Stream.of(errors, Objects.requireNonNullElse(scenario.message(), ""))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(". "));
            table.row(
                    scenario.verdict().toString(),
                    scenario.id() + (scenario.bonus() ? " (bonus)" : "") + (scenario.hidden() ? " (hidden)" : ""),
                    scenario.maxScore().signum() == 0
                            ? ""
                            : scenario.score().toPlainString() + " / "
                                    + scenario.maxScore().toPlainString(),
                    scenario.schedules() == 0 ? "" : scenario.tries(),
                    remark.isEmpty() ? scenario.description() : remark);
        }
        return table.lines();
    }
}
