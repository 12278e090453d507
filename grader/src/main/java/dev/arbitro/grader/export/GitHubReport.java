package dev.arbitro.grader.export;

import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.Disclosure;
import dev.arbitro.grader.report.Mistake;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.store.FileNames;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.SourceLine;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Trace;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Appends a job summary to a file, and prints the workflow commands that annotate a submission's lines. */
record GitHubReport(PrintStream commands) implements Exporter {
    /** GitHub drops a summary of more than 1 MiB, and a character takes up to three bytes. */
    private static final int MOST_CHARACTERS = 300_000;

    private static final int MOST_ANNOTATIONS = 10;

    @Override
    public void write(Gradebook book, Path target) throws IOException {
        List<SubmissionResult> results = book.results().submissions();
        String summary = results.size() == 1 ? summaryOf(Disclosure.toAuthors(results.get(0)), book) : tableOf(results);
        Files.writeString(target, summary + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if (results.size() == 1) {
            annotate(Disclosure.toAuthors(results.get(0)), book);
        }
    }

    /** Markdown shows indented lines as code, so a student's text cannot act as markup. */
    private static String summaryOf(SubmissionResult result, Gradebook book) {
        return "\n### " + escaped(book.policy().title()) + ": " + ClassReport.scoreOf(result) + "\n\n"
                + withinLimit(StudentText.reportOn(result, book).stream().map(line -> "    " + line));
    }

    private static String tableOf(List<SubmissionResult> results) {
        return "\n| Submission | Score | Result |\n|---|--:|---|\n"
                + withinLimit(results.stream()
                        .map(Disclosure::toAuthors)
                        .map(result -> "| " + escaped(result.id()) + " | " + ClassReport.scoreOf(result) + " | "
                                + escaped(ClassReport.summaryOf(result)) + " |"));
    }

    private static String withinLimit(Stream<String> lines) {
        StringBuilder text = new StringBuilder();
        for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
            String line = each.next();
            if (text.length() + line.length() > MOST_CHARACTERS) {
                return text + "\nThe rest is left out: GitHub shows no more.";
            }
            text.append(line).append('\n');
        }
        return text.toString();
    }

    private static String escaped(String text) {
        return Plain.line(text).replaceAll("\\p{Punct}", "\\\\$0");
    }

    private void annotate(SubmissionResult result, Gradebook book) throws IOException {
        Set<String> sources = book.sourcesOf(result.provenance().sha256()).keySet();
        Path location = Path.of(book.locationOf(result.id()));
        Function<Stream<SourceLine>, String> firstOwn = places -> places.flatMap(place -> sources.stream()
                        .filter(place::isIn)
                        .map(source -> "file=" + property(pathOf(location, source)) + ",line=" + place.line() + ","))
                .findFirst()
                .orElse("");
        if (result.message() != null) {
            print(
                    "error",
                    firstOwn.apply(SourceLine.namedIn(result.message())),
                    result.status().toString(),
                    result.message());
        }
        Mistake.allIn(result.scenarios()).stream().limit(MOST_ANNOTATIONS).forEach(mistake -> {
            Finding finding = mistake.finding();
            print(
                    finding.severity().toString(),
                    firstOwn.apply(Stream.concat(SourceLine.blamedBy(finding), placesOfSteps(finding))),
                    mistake.scenario() + ": " + finding.kind(),
                    Stream.of(
                                    finding.cause() == null
                                            ? null
                                            : finding.cause().message(),
                                    finding.message(),
                                    FindingReport.helpFor(finding))
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining("\n")));
        });
    }

    /** From the last step to the first. */
    private static Stream<SourceLine> placesOfSteps(Finding finding) {
        List<Trace.Step> steps =
                finding.trace() == null ? List.of() : finding.trace().steps();
        return IntStream.rangeClosed(1, steps.size())
                .mapToObj(back -> steps.get(steps.size() - back))
                .flatMap(step -> Stream.ofNullable(SourceLine.of(step.file(), step.line())));
    }

    /** GitHub wants a path from the repository's root, which is a workflow step's working folder. */
    private static String pathOf(Path location, String source) {
        Path file = Files.isDirectory(location) ? location.resolve(FileNames.pathOf(source)) : location;
        return Path.of("")
                .toAbsolutePath()
                .relativize(file.toAbsolutePath().normalize())
                .toString()
                .replace(File.separatorChar, '/');
    }

    private void print(String level, String place, String title, String message) {
        commands.println("::" + level + " " + place + "title=" + property(title) + "::" + data(message));
    }

    private static String data(String text) {
        return Plain.text(text).replace("%", "%25").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
