package dev.arbitro.grader.report;

import dev.arbitro.grader.result.Grade;
import dev.arbitro.grader.result.Results;
import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.Table;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What an instructor reads: a line for each student, and why any needs review. */
public final class ClassReport {
    private static final int LONGEST_SUMMARY = 100;
    private static final int LONGEST_COMMENT = 500;
    private static final int REASONS_SHOWN = 3;

    /** The student is left out where the submission is named after them. */
    private record Row(
            String submission, String student, String score, String grade, String summary, boolean isRescaled) {}

    private ClassReport() {}

    public static List<String> lines(Results results) {
        List<Row> rows = new ArrayList<>();
        Table review = new Table();
        Map<Status, Integer> counts = new EnumMap<>(Status.class);
        for (SubmissionResult result : results.submissions()) {
            result.reviewReasons().stream().limit(REASONS_SHOWN).forEach(reason -> review.row(result.id(), reason));
            for (Grade grade : result.grades()) {
                counts.merge(result.status(), 1, Integer::sum);
                rows.add(rowOf(result, grade));
            }
        }
        List<String> lines = new ArrayList<>(tableOf(rows).lines());
        if (!review.lines().isEmpty()) {
            lines.addAll(List.of("", "To review:"));
            review.lines().forEach(line -> lines.add("  " + line));
        }
        String tally = counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", "));
        lines.addAll(List.of(
                "",
                tally.isEmpty()
                        ? "No submissions."
                        : tally + ". Grade one submission alone to see its failures explained."));
        return lines;
    }

    public static String scoreOf(SubmissionResult result) {
        return result.score() == null
                ? "no score"
                : result.score().toPlainString() + " / " + result.maxScore().toPlainString();
    }

    /** One short line, for a table. */
    public static String summaryOf(SubmissionResult result) {
        return shorten(outcomeOf(result), LONGEST_SUMMARY);
    }

    /** The same line for a gradebook, which has room for whole sentences. */
    public static String commentOn(SubmissionResult result) {
        return shorten(outcomeOf(result), LONGEST_COMMENT);
    }

    private static String outcomeOf(SubmissionResult result) {
        if (result.message() != null) {
            return result.status() + ": " + result.message().lines().limit(2).collect(Collectors.joining(" "));
        }
        Optional<Mistake> first = Mistake.allIn(result.scenarios()).stream()
                .filter(mistake -> mistake.finding().costsPoints())
                .findFirst();
        if (first.isPresent()) {
            Finding error = first.get().finding();
            String symptom = error.kind() + " in " + first.get().scenario();
            return error.cause() != null
                    ? error.cause().message().replace('\n', ' ') + " (" + symptom + ")"
                    : symptom + ": "
                            + error.message().replaceFirst("\\.\n", ". ").replace("\n", "; ");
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

    private static Row rowOf(SubmissionResult result, Grade grade) {
        String student = grade.student().label();
        boolean blank = result.score() == null && grade.value() == null;
        return new Row(
                result.id(),
                student.equals(result.id()) ? "" : student,
                scoreOf(result),
                GradeReport.valueOf(grade),
                (result.needsReview() ? "needs review; " : "") + summaryOf(result),
                !blank && !GradeReport.valueOf(grade).equals(scoreOf(result)));
    }

    /** A column that would only repeat another stays empty. */
    private static Table tableOf(List<Row> rows) {
        boolean named = rows.stream().anyMatch(row -> !row.student().isEmpty());
        boolean rescaled = rows.stream().anyMatch(Row::isRescaled);
        Table table =
                new Table(2, 3).row("submission", named ? "student" : "", "score", rescaled ? "grade" : "", "result");
        rows.forEach(row ->
                table.row(row.submission(), row.student(), row.score(), rescaled ? row.grade() : "", row.summary()));
        return table;
    }

    /** Cuts between words, unless the first half is followed by one endless word. */
    private static String shorten(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        int room = longest - " ...".length();
        int space = text.lastIndexOf(' ', room);
        int end = space > room / 2 ? space : Character.isLowSurrogate(text.charAt(room)) ? room - 1 : room;
        return text.substring(0, end) + " ...";
    }
}
