package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the real launcher, from the project's root. */
record Grader(Map<String, String> environment) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path EXAMPLES = ROOT.resolve("plugins/robots/examples");
    static final Grader DEFAULT = new Grader(Map.of());

    /** What a call printed, and the JSON that it wrote if it was asked to. */
    record Run(int exit, String out, String err, JsonNode json) {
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

    private Run start(boolean json, Object... arguments) {
        try {
            Path scratch = Files.createTempDirectory(Path.of("target"), "run").toAbsolutePath();
            List<String> command =
                    new ArrayList<>(List.of(ROOT.resolve("grader/bin/grader").toString()));
            Arrays.stream(arguments).map(Object::toString).forEach(command::add);
            if (json) {
                command.addAll(List.of("--json", scratch.resolve("json").toString()));
            }
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(ROOT.toFile())
                    .redirectOutput(scratch.resolve("out").toFile())
                    .redirectError(scratch.resolve("err").toFile());
            builder.environment().putAll(environment);
            builder.environment().put("GRADER_NO_BUILD", "1");
            Process process = builder.start();
            if (!process.waitFor(20, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError("no end to " + command);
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
