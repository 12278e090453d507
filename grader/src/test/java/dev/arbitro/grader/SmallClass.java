package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Three different submissions and a missing student, for tests that compare one way of grading with another. */
public record SmallClass(Path folder) {
    static SmallClass in(Path folder) throws IOException {
        Handins files = new Handins(folder);
        files.write("class/anna/Soluzione.java", Handins.right());
        files.write("class/bruno/Soluzione.java", Handins.withoutMutex());
        files.write("class/carla/Soluzione.java", Handins.rightExcept("mutex.release();", "mutex.relase();"));
        files.write("course.yml", Handins.TINY_COURSE);
        files.write("roster.csv", "username\nanna\nbruno\ncarla\ndario\n");
        return new SmallClass(folder);
    }

    Object[] arguments(String command, Path out, Object... more) {
        Stream<Object> usual = Stream.of(
                command,
                "robots",
                folder.resolve("class"),
                "--course",
                folder.resolve("course.yml"),
                "--roster",
                folder.resolve("roster.csv"),
                "--out",
                out);
        return Stream.concat(usual, Arrays.stream(more)).toArray();
    }

    /** All that people read in a results folder, by file, without the timings. */
    public static Map<String, String> resultsIn(Path out) throws IOException {
        Map<String, String> results = new TreeMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = out.relativize(file).toString();
                if (!name.startsWith("store/") && !name.startsWith("slurm/")) {
                    results.put(name, Files.readString(file).replaceFirst("\"timing\" : \\{[^}]*", ""));
                }
            }
        }
        assertThat(results).containsKeys("results.json", "grades.csv").hasSizeGreaterThan(10);
        return results;
    }
}
