package dev.arbitro.grader.page;

import static java.util.Objects.requireNonNullElse;

import dev.arbitro.grader.report.GradeReport;
import dev.arbitro.grader.report.Mistake;
import dev.arbitro.grader.report.Symptom;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.SourceLine;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Trace;
import dev.arbitro.spi.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one student reads.
 *
 * @param result holds only what that student may see
 * @param refusal the lines of the result's message, if it has one
 * @param listings the sources that the failures' steps are in
 */
public record ReportPage(
        String assignment,
        SubmissionResult result,
        List<Remark> refusal,
        List<Failure> failures,
        List<Listing> listings) {
    /** A line of a message, with the source that it speaks of, as a compiler's error does. */
    public record Remark(String text, @Nullable Excerpt source) {}

    /**
     * One mistake, in the smallest game that shows it.
     *
     * @param blamed the lines on which the source opens
     * @param replay the whole command, if there is one
     */
    public record Failure(
            Mistake mistake,
            List<Excerpt> blamed,
            Timeline timeline,
            WaitGraph graph,
            @Nullable String replay) {
        public Finding finding() {
            return mistake.finding();
        }

        public String symptom() {
            return Symptom.of(finding()).title();
        }

        public String headline() {
            return Plain.lines(finding().message()).findFirst().orElse("");
        }

        /** The lines after the first. */
        public String details() {
            return Plain.lines(finding().message()).skip(1).collect(Collectors.joining("\n"));
        }

        /** A referee may draw the board, which must not be wrapped. */
        public boolean mayHavePicture() {
            return finding().rule() != null;
        }

        public String output() {
            Trace trace = finding().trace();
            return trace == null ? "" : Plain.text(trace.output());
        }
    }

    /** Takes the sources that the student may read, by path, and the command that replays a finding, up to the token. */
    public static ReportPage of(
            String assignment, SubmissionResult result, Map<String, String> sources, String replayCommand) {
        Palette palette = new Palette();
        Sources own = new Sources(sources);
        List<Failure> failures = Mistake.allIn(result.scenarios()).stream()
                .map(mistake -> failureOf(mistake, own, palette, replayCommand))
                .toList();
        Map<String, Integer> lastLines = new TreeMap<>();
        failures.stream()
                .flatMap(failure -> Stream.concat(
                        failure.timeline().places(), failure.blamed().stream().map(Excerpt::place)))
                .forEach(place -> lastLines.merge(place.file(), place.line(), Math::max));
        List<Listing> listings = new ArrayList<>();
        lastLines.forEach(
                (file, line) -> own.listingOf(new SourceLine(file, line)).ifPresent(listings::add));
        List<Remark> refusal = Stream.ofNullable(result.message())
                .flatMap(message -> Plain.lines(result.status() + ": " + message))
                .map(line -> new Remark(line, own.excerptOfError(line).orElse(null)))
                .toList();
        return new ReportPage(assignment, result, refusal, failures, listings);
    }

    /** The numbers of the failures that explain a scenario's errors or, if it has none, its warnings. They count from 1. */
    public List<Integer> failuresOf(ScenarioResult scenario) {
        List<Finding> shown =
                scenario.isPassed() ? scenario.findings() : scenario.errors().toList();
        return IntStream.rangeClosed(1, failures.size())
                .filter(number -> shown.stream()
                        .anyMatch(failures.get(number - 1).mistake().findings()::contains))
                .boxed()
                .toList();
    }

    public List<Legend> legend() {
        return Legend.of(result);
    }

    public String gradeLines() {
        return String.join("\n", GradeReport.lines(result)).strip();
    }

    private static Failure failureOf(Mistake mistake, Sources sources, Palette palette, String replayCommand) {
        Finding finding = mistake.finding();
        Trace trace = requireNonNullElse(finding.trace(), new Trace(0, List.of(), List.of(), ""));
        // A list of waits blames none of its lines, and a race has two.
        int most = finding.cause() == null && !trace.waits().isEmpty() ? 0 : finding.kind() == Kind.RACE ? 2 : 1;
        return new Failure(
                mistake,
                SourceLine.blamedBy(finding)
                        .distinct()
                        .map(sources::excerptOf)
                        .flatMap(Optional::stream)
                        .limit(most)
                        .toList(),
                TimelineBuilder.build(trace, palette),
                WaitGraph.of(trace.waits()),
                finding.replay() == null ? null : replayCommand + " " + finding.replay());
    }
}
