package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.launch.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the real launcher, from the project's root. */
public record Grader(Map<String, String> environment) {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path EXAMPLES = ROOT.resolve("plugins/robots/examples");
    static final Grader DEFAULT = new Grader(Map.of());

    /** What a call printed, and the JSON that it wrote if it was asked to. */
    public record Run(int exit, String out, String err, JsonNode json) {
        JsonNode submission(String id) {
            return elementWith(json.get("submissions"), id);
        }

        JsonNode scenario(String submission, String id) {
            return elementWith(submission(submission).get("scenarios"), id);
        }

        List<JsonNode> errors(String submission) {
            return submission(submission).findParents("severity").stream()
                    .filter(finding -> finding.get("severity").asText().equals("error"))
                    .toList();
        }

        /** Each student's status and grade, as in {@code graded 27.5}, by identifier. */
        Map<String, String> grades() {
            Map<String, String> grades = new LinkedHashMap<>();
            for (JsonNode submission : json.get("submissions")) {
                submission
                        .get("grades")
                        .forEach(grade -> grades.put(
                                grade.at("/student/identifier").asText(),
                                (submission.get("status").asText() + " "
                                                + grade.path("value").asText())
                                        .strip()));
            }
            return grades;
        }

        double score(String submission) {
            return submission(submission).get("score").asDouble();
        }

        private static JsonNode elementWith(JsonNode array, String id) {
            return array.valueStream()
                    .filter(element -> element.get("id").asText().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no " + id + " in " + array.findValuesAsText("id")));
        }
    }

    Run run(Object... arguments) {
        return start(false, arguments);
    }

    Run runForJson(Object... arguments) {
        return start(true, arguments);
    }

    /** For a call that the test watches, or starts through another program. */
    ProcessBuilder command(Object... arguments) {
        List<String> command =
                new ArrayList<>(List.of(ROOT.resolve("grader/bin/grader").toString()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).directory(ROOT.toFile());
        builder.environment().putAll(environment);
        builder.environment().put("GRADER_NO_BUILD", "1");
        return builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** Takes {@code off} or {@code required}. The test is skipped if bubblewrap is required and does not work. */
    static Grader withSandbox(String mode) throws InterruptedException {
        if (mode.equals("required")) {
            String obstacle = Sandbox.tryOn(Jdk.newestInstalled()).obstacle();
            assumeTrue(obstacle == null, obstacle);
        }
        return new Grader(Map.of("GRADER_SANDBOX", mode));
    }

    private Run start(boolean json, Object... arguments) {
        try {
            Path scratch = Files.createTempDirectory(Path.of("target"), "run").toAbsolutePath();
            ProcessBuilder builder = command(arguments)
                    .redirectOutput(scratch.resolve("out").toFile())
                    .redirectError(scratch.resolve("err").toFile());
            if (json) {
                builder.command()
                        .addAll(List.of("--json", scratch.resolve("json").toString()));
            }
            Process process = builder.start();
            if (!process.waitFor(20, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError("no end to " + builder.command());
            }
            String err = Files.readString(scratch.resolve("err"));
            assertThat(!json || Files.exists(scratch.resolve("json"))).as(err).isTrue();
            JsonNode written = new ObjectMapper().readTree(json ? Files.readString(scratch.resolve("json")) : "{}");
            return new Run(process.exitValue(), Files.readString(scratch.resolve("out")), err, written);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
