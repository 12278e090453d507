package dev.arbitro.benchmark.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.benchmark.measure.Cost;
import dev.arbitro.benchmark.measure.Grader;
import dev.arbitro.benchmark.measure.Peak;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A Moodle download of submissions to robots, with its worksheet. The students are numbered from 1. */
public record Classroom(Path folder, int size) {
    private static final Pattern SOLUTION = Pattern.compile("class Soluzione [^{]*\\{");
    private static final Duration PATIENCE_A_SUBMISSION = Duration.ofMinutes(1);

    /** Takes each student's sources by file name. A constant of its own makes each submission compile to other bytes. */
    public static Classroom write(Path folder, List<Map<String, String>> submissions) throws IOException {
        List<String> worksheet =
                new ArrayList<>(List.of("Identifier,Full name,Grade,Last modified (grade),Feedback comments"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("moodle.zip")))) {
            for (int id = 1; id <= submissions.size(); id++) {
                for (Map.Entry<String, String> source : submissions.get(id - 1).entrySet()) {
                    zip.putNextEntry(
                            new ZipEntry("Student " + id + "_" + id + "_assignsubmission_file/" + source.getKey()));
                    String own = SOLUTION.matcher(source.getValue())
                            .replaceFirst("$0 static final int STUDENT = " + id + ";");
                    zip.write(own.getBytes(UTF_8));
                }
                worksheet.add("Participant " + id + ",Student " + id + ",,-,");
            }
        }
        Files.write(folder.resolve("worksheet.csv"), worksheet);
        return new Classroom(folder, submissions.size());
    }

    /**
     * Grades it with reports and two exports, and checks that all were graded.
     *
     * @param toRun how many of them the results folder does not hold yet
     */
    public Cost grade(int toRun, Peak graderMemory, String... options) throws IOException, InterruptedException {
        ProcessBuilder grader = Grader.command(
                        "grade",
                        "robots",
                        "moodle.zip",
                        "--out=out",
                        "--json=results.json",
                        "--roster=worksheet.csv",
                        "--export=moodle=filled.csv",
                        "--export=moodle-feedback=feedback.zip")
                .directory(folder.toFile());
        grader.command().addAll(List.of(options));
        Cost cost = Cost.of(grader, Cost.PATIENCE.plus(PATIENCE_A_SUBMISSION.multipliedBy(size)), graderMemory::lookAt);
        JsonNode results = results();
        int ran = results.at("/timing/ran").asInt();
        long graded = results.path("submissions")
                .valueStream()
                .filter(submission -> submission.path("status").asText().equals("graded"))
                .count();
        if (ran != toRun || graded != size) {
            throw new IOException(
                    "Of %d submissions, %d were graded and %d run, not %d.".formatted(size, graded, ran, toRun));
        }
        return cost;
    }

    /** The students whom the last grading gave full marks. */
    public Set<Integer> withFullMarks() throws IOException {
        return results()
                .path("submissions")
                .valueStream()
                .filter(submission -> submission.path("score").asDouble()
                        == submission.path("maxScore").asDouble())
                .map(submission -> submission.at("/grades/0/student/identifier").asInt())
                .collect(Collectors.toSet());
    }

    private JsonNode results() throws IOException {
        return Grader.results(folder.resolve("results.json"));
    }
}
