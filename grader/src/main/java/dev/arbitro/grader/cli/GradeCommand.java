package dev.arbitro.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.Intake;
import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.SubmissionReport;
import dev.arbitro.host.result.Json;
import dev.arbitro.host.result.Results;
import dev.arbitro.host.result.SubmissionResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code grader grade}. */
@Command(
        name = "grade",
        description = "Grades submissions: plugin jars, .java files, source folders, or folders of those.")
final class GradeCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "ASSIGNMENT")
    private String assignment = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "PATH")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--json", paramLabel = "FILE", description = "Writes the results as JSON.")
    private @Nullable Path json;

    @Option(names = "--out", paramLabel = "DIR", description = "Writes results.json and a report for each submission.")
    private @Nullable Path out;

    @Option(names = "--fail-under", paramLabel = "PERCENT", description = "Exits with 1 if a score is below this.")
    private BigDecimal failUnder = BigDecimal.ZERO;

    @Mixin
    private GradingOptions options = new GradingOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Course course = Installation.course(assignment);
        paths.forEach(WrongCall::existing);
        if (failUnder.signum() < 0 || failUnder.compareTo(BigDecimal.valueOf(100)) > 0) {
            throw new WrongCall("--fail-under takes a percentage from 0 to 100, not " + failUnder + ".");
        }
        try (Intake intake = new Intake(course.assignment())) {
            List<Handin> handins = intake.find(paths);
            List<OutputFile> documents = Stream.of(json, out == null ? null : out.resolve("results.json"))
                    .filter(Objects::nonNull)
                    .map(OutputFile::at)
                    .toList();
            Results results = options.grade(course, handins, 1).get(0);
            (handins.size() == 1 ? reportOn(results, handins, 0) : ClassReport.lines(results))
                    .forEach(System.out::println);
            for (OutputFile document : documents) {
                document.write(Json.document(results));
            }
            if (out != null) {
                writeReports(out.resolve("reports"), results, handins);
            }
            return exitCodeOf(results);
        }
    }

    private void writeReports(Path folder, Results results, List<Handin> handins) throws IOException {
        for (int index = 0; index < handins.size(); index++) {
            String text = String.join("\n", reportOn(results, handins, index)) + "\n";
            OutputFile.at(folder.resolve(handins.get(index).id().replaceFirst("^/", "") + ".txt"))
                    .write(text.getBytes(UTF_8));
        }
    }

    private List<String> reportOn(Results results, List<Handin> handins, int index) {
        return SubmissionReport.lines(
                results.submissions().get(index), ReplayCommand.commandFor(assignment, handins.get(index)));
    }

    private int exitCodeOf(Results results) {
        if (results.hasFault()) {
            return Exit.FAULT;
        }
        return results.submissions().stream().anyMatch(this::isTooLow) ? Exit.FOUND : Exit.OK;
    }

    private boolean isTooLow(SubmissionResult result) {
        return result.score() != null
                && result.score().movePointRight(2).compareTo(failUnder.multiply(result.maxScore())) < 0;
    }
}
