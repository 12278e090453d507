package dev.arbitro.benchmark.tool;

import dev.arbitro.grader.grading.Expectation;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One of the model-labelled examples of robots. */
public record Example(String name, boolean isRight) {
    private static final Path FOLDER = Path.of("plugins/robots/examples");

    /** In the order of their table. The reference is not among them, as it has no folder here. */
    public static List<Example> all() throws IOException {
        return Expectation.read(FOLDER.resolve("expected.tsv")).stream()
                .map(row -> new Example(row.example(), row.expected().contains("right")))
                .filter(example -> Files.isDirectory(example.folder()))
                .toList();
    }

    /** Picks at even steps from the first on. More than there are gives each several times. */
    public static List<Example> spread(List<Example> examples, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> examples.get(index * examples.size() / count))
                .toList();
    }

    public static Example right(String name) {
        return new Example(name, true);
    }

    public Path folder() {
        return FOLDER.resolve(name);
    }

    /** By file name. */
    public Map<String, String> sources() throws IOException {
        Map<String, String> sources = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder(), "*.java")) {
            for (Path file : files) {
                sources.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return sources;
    }
}
