package dev.arbitro.grader.page;

import static java.util.Objects.requireNonNullElse;

import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.GradeReport;
import dev.arbitro.grader.report.Mistake;
import dev.arbitro.grader.result.Grade;
import dev.arbitro.grader.result.Results;
import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Finding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an instructor sees of a whole class, hidden scenarios included.
 *
 * @param mistakes the commonest first
 */
public record ClassPage(String assignment, List<Row> rows, List<CommonMistake> mistakes) {
    private static final int BANDS = 10;

    /**
     * One student.
     *
     * @param report the address of their report, relative to the page, if they have one
     * @param percent of full marks; none after a fault of the grader
     */
    public record Row(
            String student,
            String submission,
            @Nullable String report,
            Status status,
            String score,
            @Nullable Double percent,
            Grade grade,
            boolean needsReview,
            String summary) {

        public String gradeText() {
            return GradeReport.valueOf(grade);
        }
    }

    /**
     * A mistake, and who made it.
     *
     * @param example how it was told to the first of them
     */
    public record CommonMistake(String title, String help, String example, List<Row> students) {}

    /** A bar of the distribution. */
    public record Band(String label, long students, long percentOfTallest) {}

    /** Where the cause is not known, the help tells symptoms apart. */
    private record Heading(String title, String help) {}

    /** Goes through the results once, and keeps only a row of each. */
    public static ClassPage of(Results results, BiFunction<SubmissionResult, Grade, Optional<String>> reports) {
        List<Row> rows = new ArrayList<>();
        Map<Heading, CommonMistake> mistakes = new LinkedHashMap<>();
        for (SubmissionResult result : results.submissions()) {
            List<Row> own = result.grades().stream()
                    .map(grade ->
                            rowOf(result, grade, reports.apply(result, grade).orElse(null)))
                    .toList();
            rows.addAll(own);
            examplesOf(result)
                    .forEach((heading, example) -> mistakes.computeIfAbsent(
                                    heading,
                                    first -> new CommonMistake(
                                            heading.title(), heading.help(), example, new ArrayList<>()))
                            .students()
                            .addAll(own));
        }
        List<CommonMistake> commonestFirst = mistakes.values().stream()
                .sorted(Comparator.comparingInt(mistake -> -mistake.students().size()))
                .toList();
        return new ClassPage(results.assignment(), rows, commonestFirst);
    }

    /** Of the work that was handed in. The last band is for full marks alone. */
    public List<Band> distribution() {
        long[] counts = new long[BANDS + 1];
        percents().forEach(percent -> counts[Math.min(BANDS, (int) (percent / BANDS))]++);
        long tallest = Math.max(1, Arrays.stream(counts).max().orElseThrow());
        return IntStream.rangeClosed(0, BANDS)
                .mapToObj(band ->
                        new Band(band * BANDS + (band < BANDS ? "+" : ""), counts[band], 100 * counts[band] / tallest))
                .toList();
    }

    /** As in "38 graded, 2 missing; median 85%". */
    public String tally() {
        String statuses = Arrays.stream(Status.values())
                .filter(status -> count(status) > 0)
                .map(status -> count(status) + " " + status)
                .collect(Collectors.joining(", "));
        double[] sorted = percents().sorted().toArray();
        return sorted.length == 0
                ? statuses
                : statuses + "; median " + Math.round((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2)
                        + "%";
    }

    private long count(Status status) {
        return rows.stream().filter(row -> row.status() == status).count();
    }

    private DoubleStream percents() {
        return rows.stream()
                .filter(row -> row.status() != Status.MISSING)
                .flatMap(row -> Stream.ofNullable(row.percent()))
                .mapToDouble(Double::doubleValue);
    }

    private static Row rowOf(SubmissionResult result, Grade grade, @Nullable String report) {
        BigDecimal score = result.score();
        Double percent = score == null || result.maxScore().signum() == 0
                ? null
                : Double.valueOf(100 * score.doubleValue() / result.maxScore().doubleValue());
        return new Row(
                Plain.line(
                        grade.student().name().isEmpty()
                                ? grade.student().identifier()
                                : grade.student().name()),
                Plain.line(result.id()),
                report,
                result.status(),
                ClassReport.scoreOf(result),
                percent,
                grade,
                result.needsReview(),
                Plain.line(ClassReport.summaryOf(result)));
    }

    private static Map<Heading, String> examplesOf(SubmissionResult result) {
        Map<Heading, String> examples = new LinkedHashMap<>();
        if (result.status() == Status.INVALID) {
            examples.put(new Heading("It cannot be built or loaded", ""), requireNonNullElse(result.message(), ""));
        }
        for (Mistake mistake : Mistake.allIn(result.scenarios())) {
            Finding error = mistake.finding();
            if (error.costsPoints()) {
                examples.putIfAbsent(
                        new Heading(mistake.title(), requireNonNullElse(FindingReport.helpFor(error), "")),
                        error.cause() == null ? error.message() : error.cause().message());
            }
        }
        examples.replaceAll((heading, example) -> Plain.lines(example).limit(4).collect(Collectors.joining("\n")));
        return examples;
    }
}
