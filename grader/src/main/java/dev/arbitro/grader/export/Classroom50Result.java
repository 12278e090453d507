package dev.arbitro.grader.export;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.report.ClassReport;
import dev.arbitro.grader.report.Disclosure;
import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.store.OutputFile;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Classroom 50's {@code result.json} for the one submission that its runner has checked out.
 *
 * @param facts what the runner says about it, by the name of the field
 */
record Classroom50Result(Map<String, String> facts) implements Exporter {
    /** Each field, with the runner's variable that gives it. */
    private static final List<Map.Entry<String, String>> VARIABLES = List.of(
            Map.entry("classroom", "CLASSROOM"),
            Map.entry("assignment", "ASSIGNMENT"),
            Map.entry("owner", "OWNER"),
            Map.entry("assignment_type", "ASSIGNMENT_TYPE"),
            Map.entry("submission", "SUBMISSION_TAG"),
            Map.entry("commit", "COMMIT_URL"),
            Map.entry("release", "RELEASE_URL"));

    private record Test(
            @JsonProperty("test-name") String name,
            boolean passed,
            int score,
            @JsonProperty("max-score") int maxScore) {}

    static Classroom50Result in(Map<String, String> environment) {
        Map<String, String> facts = new LinkedHashMap<>();
        for (Map.Entry<String, String> field : VARIABLES) {
            String variable = field.getValue();
            String value = environment.getOrDefault(variable, "");
            if (value.isEmpty()) {
                throw new BadInput("The classroom50 export needs the variable " + variable
                        + ", which Classroom 50's runner sets.");
            }
            facts.put(field.getKey(), value);
        }
        String review = environment.getOrDefault("REVIEW_URL", "");
        facts.put("review", review.isEmpty() ? requireNonNull(facts.get("commit")) : review);
        return new Classroom50Result(facts);
    }

    @Override
    public void write(Gradebook book, Path target) throws IOException {
        List<SubmissionResult> results = book.results().submissions();
        if (results.size() != 1) {
            throw new BadInput("The classroom50 export is for one submission, and there are " + results.size() + ".");
        }
        SubmissionResult result = Disclosure.toAuthors(results.get(0));
        // The format cannot say "no score", so write no file, and delete any that the student has committed.
        if (result.status() == Status.ERROR) {
            Files.deleteIfExists(target);
            return;
        }
        List<Test> tests = testsOf(result);
        Map<String, Object> document = new LinkedHashMap<>(Map.of("schema", "classroom50/result/v1"));
        document.putAll(facts);
        document.put(
                "datetime",
                book.commitOf(result.id())
                        .orElseGet(Instant::now)
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString());
        document.put("score", tests.stream().mapToInt(Test::score).sum());
        document.put("max-score", tests.stream().mapToInt(Test::maxScore).sum());
        document.put("tests", tests);
        OutputFile.at(target).write(out -> Json.document(document, out));
    }

    /** Scores must be whole, and none may pass its maximum, so a bonus counts as out of what it earned. */
    private static List<Test> testsOf(SubmissionResult result) {
        if (result.status() != Status.GRADED) {
            return List.of(new Test(Plain.line(ClassReport.summaryOf(result)), false, 0, whole(result.maxScore())));
        }
        return result.scenarios().stream()
                .map(scenario -> new Test(
                        scenario.id(),
                        scenario.isPassed(),
                        whole(scenario.score()),
                        whole(scenario.bonus() ? scenario.score() : scenario.maxScore())))
                .toList();
    }

    private static int whole(BigDecimal points) {
        return points.setScale(0, RoundingMode.HALF_UP).intValue();
    }
}
