package dev.arbitro.benchmark.measure;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The real command line. */
public final class Grader {
    private Grader() {}

    public static ProcessBuilder command(String... arguments) {
        ProcessBuilder grader =
                new ProcessBuilder(Path.of("grader/bin/grader").toAbsolutePath().toString());
        grader.command().addAll(List.of(arguments));
        grader.environment().put("GRADER_NO_BUILD", "1");
        return grader;
    }

    /** At normal effort, from source. It fails short of full marks. */
    public static ProcessBuilder gradeRight(String assignment, Path submission) {
        return command("grade", assignment, submission.toString(), "--fail-under=100");
    }

    /** Reads what {@code --json} wrote. */
    public static JsonNode results(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }
}
