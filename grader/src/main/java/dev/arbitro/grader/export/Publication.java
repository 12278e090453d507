package dev.arbitro.grader.export;

import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.gradebook.PublishedGrades;
import dev.arbitro.grader.report.Disclosure;
import dev.arbitro.grader.result.Grade;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.store.AtomicFile;
import dev.arbitro.grader.store.FileNames;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the files of a results folder that people read, and lists the grades that have changed since it last did. */
public final class Publication {
    private static final String PUBLISHED_GRADES = "store/standings.json";

    private static final String TEXT = ".txt";
    private static final String PAGE = ".html";

    private Publication() {}

    /**
     * The published grades are written last. So if the grader is stopped before, the next call finds the same changes, and
     * writes them under the same number.
     */
    public static List<String> write(Gradebook book, ResultsFolder folder) throws IOException {
        Optional<PublishedGrades> earlier = folder.readJson(PUBLISHED_GRADES, PublishedGrades.class);
        PublishedGrades now =
                PublishedGrades.of(book, earlier.map(PublishedGrades::revision).orElse(0));
        List<PublishedGrades.Change> changes = earlier.map(now::changesSince).orElse(List.of());
        writeReports(book, folder);
        deleteReportsOfTheGone(earlier.map(PublishedGrades::rows).orElse(List.of()), now, folder);
        folder.writeJson("results.json", book.results());
        folder.write(
                "index.html",
                HtmlPages.classPageOf(book, (result, grade) -> nameOf(PublishedGrades.reportOf(result, grade), PAGE)));
        folder.write("grades.csv", GradesCsv.of(book.results()));
        if (changes.isEmpty()) {
            folder.writeJson(PUBLISHED_GRADES, now);
            return earlier.isPresent() ? List.of("", "No grade changed.") : List.of();
        }
        List<String> account = log(changes, "changes/" + now.revised().revision() + ".csv", folder);
        folder.writeJson(PUBLISHED_GRADES, now.revised());
        return account;
    }

    /** Writes the changes to a file, and returns them as lines to print. */
    private static List<String> log(List<PublishedGrades.Change> changes, String file, ResultsFolder folder)
            throws IOException {
        List<String> header = List.of("student", "before", "after", "what changed");
        List<List<String>> rows = changes.stream()
                .map(change -> List.of(
                        change.student().label(), change.before(), change.after(), String.join(", ", change.causes())))
                .toList();
        folder.write(file, Csv.of(header, rows::stream));

        Table table = new Table().row(header.toArray(String[]::new));
        rows.forEach(row -> table.row(row.toArray(String[]::new)));
        String heading = changes.size() + (changes.size() == 1 ? " grade" : " grades") + " changed, as listed in "
                + Plain.line(folder.root().resolve(file).toString()) + ":";
        return Stream.concat(Stream.of("", heading), table.lines().stream().map(line -> "  " + line))
                .toList();
    }

    private static void deleteReportsOfTheGone(
            List<PublishedGrades.StudentGrade> earlier, PublishedGrades now, ResultsFolder folder) throws IOException {
        Set<String> current =
                now.rows().stream().map(PublishedGrades.StudentGrade::report).collect(Collectors.toSet());
        for (PublishedGrades.StudentGrade row : earlier) {
            if (!current.contains(row.report())) {
                for (String extension : List.of(TEXT, PAGE)) {
                    Files.deleteIfExists(folder.root().resolve(nameOf(FileNames.pathOf(row.report()), extension)));
                }
            }
        }
    }

    private static void writeReports(Gradebook book, ResultsFolder folder) throws IOException {
        Map<String, String> tests = HtmlPages.publicTestsOf(book);
        for (SubmissionResult result : book.results().submissions()) {
            for (Grade grade : result.grades()) {
                SubmissionResult disclosed = Disclosure.to(grade.student(), result);
                String report = PublishedGrades.reportOf(result, grade);
                folder.write(nameOf(report, TEXT), AtomicFile.Content.ofLines(StudentText.reportOn(disclosed, book)));
                folder.write(nameOf(report, PAGE), HtmlPages.reportOn(disclosed, book, tests));
            }
        }
    }

    private static String nameOf(String report, String extension) {
        return "reports/" + report + extension;
    }
}
