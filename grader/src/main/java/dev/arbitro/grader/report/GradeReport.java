package dev.arbitro.grader.report;

import dev.arbitro.grader.result.Grade;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.result.Regrade;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The end of a report: how the grade came about, and all that an appeal needs. */
public final class GradeReport {
    private GradeReport() {}

    public static List<String> lines(SubmissionResult result) {
        List<String> lines = new ArrayList<>();
        for (Grade grade : result.grades()) {
            String name = grade.student().name();
            lines.add("");
            lines.add("Grade" + (name.isEmpty() || name.equals(result.id()) ? "" : " of " + name) + ": "
                    + (grade.value() == null ? "none yet" : valueOf(grade)));
            grade.arithmetic().forEach(step -> lines.add("  " + step));
            grade.comments().stream().flatMap(String::lines).forEach(comment -> lines.add("  comment: " + comment));
        }
        lines.add("");
        lines.addAll(basisOf(result.provenance()));
        Regrade appeal = result.appeal();
        if (appeal != null) {
            SubmissionResult first = appeal.first();
            lines.add("");
            lines.add("This is the result of an appeal: " + appeal.reason());
            lines.add("First result: " + ClassReport.scoreOf(first) + ", " + ClassReport.summaryOf(first));
            first.grades().forEach(grade -> lines.add("  Grade: " + valueOf(grade)));
            basisOf(first.provenance()).forEach(line -> lines.add("  " + line));
        }
        return lines.stream().map(Plain::line).toList();
    }

    public static String valueOf(Grade grade) {
        return grade.value() == null
                ? "no grade"
                : grade.value().toPlainString() + " / " + grade.outOf().toPlainString();
    }

    private static List<String> basisOf(Provenance provenance) {
        return Stream.concat(
                        Stream.ofNullable(provenance.sha256()).map(hash -> "Code: SHA-256 " + hash),
                        Stream.of("Grader: Arbitro " + provenance.grader() + ", assignment "
                                + provenance.assignmentBuild() + ", seed " + provenance.seed() + ", effort "
                                + provenance.effort()))
                .toList();
    }
}
