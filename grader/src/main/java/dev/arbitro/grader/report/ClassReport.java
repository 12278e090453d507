package dev.arbitro.grader.report;

import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Results;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Status;
import dev.arbitro.host.result.SubmissionResult;
import dev.arbitro.host.result.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What an instructor reads: a line for each submission. */
public final class ClassReport {
    private static final int LONGEST_SUMMARY = 100;

    private ClassReport() {}

    public static List<String> lines(Results results) {
        Table table = new Table(1).row("submission", "score", "result");
        for (SubmissionResult result : results.submissions()) {
            table.row(result.id(), scoreOf(result), (result.needsReview() ? "needs review; " : "") + summaryOf(result));
        }
        List<String> lines = new ArrayList<>(table.lines());
        lines.add("");
        lines.add(Arrays.stream(Status.values())
                        .map(status -> Map.entry(
                                status,
                                results.submissions().stream()
                                        .filter(result -> result.status() == status)
                                        .count()))
                        .filter(count -> count.getValue() > 0)
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining(", "))
                + ". Grade one submission alone to see its failures explained.");
        return lines;
    }

    public static String scoreOf(SubmissionResult result) {
        return result.score() == null
                ? "no score"
                : result.score().toPlainString() + " / " + result.maxScore().toPlainString();
    }

    private static String summaryOf(SubmissionResult result) {
        if (result.message() != null) {
            return shorten(
                    result.status() + ": " + result.message().lines().limit(2).collect(Collectors.joining(" ")));
        }
        for (ScenarioResult scenario : result.scenarios()) {
            Optional<Finding> error = scenario.errors().findFirst();
            if (error.isPresent()) {
                return shorten(error.get().kind() + " in " + scenario.id() + ": "
                        + error.get().message().replaceFirst("\\.\n", ". ").replace("\n", "; "));
            }
        }
        long proved = result.scenarios().stream()
                .filter(scenario -> scenario.verdict() == Verdict.PROVED)
                .count();
        boolean warned = result.scenarios().stream()
                .anyMatch(scenario -> !scenario.findings().isEmpty());
        return "passed"
                + (proved > 0 ? ", " + proved + " of " + result.scenarios().size() + " scenarios proved" : "")
                + (warned ? ", with warnings" : "");
    }

    private static String shorten(String text) {
        return text.length() > LONGEST_SUMMARY ? text.substring(0, LONGEST_SUMMARY - 3) + "..." : text;
    }
}
