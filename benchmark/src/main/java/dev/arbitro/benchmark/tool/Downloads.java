package dev.arbitro.benchmark.tool;

import dev.arbitro.benchmark.measure.Cost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What is fetched or built once for the peers, and kept until {@code mvn clean}. */
final class Downloads {
    private static final Path HOME = Path.of("benchmark/target/peers").toAbsolutePath();

    /** Makes a folder that does not exist yet. */
    interface Maker {
        void make(Path folder) throws IOException, InterruptedException;
    }

    private Downloads() {}

    /** The folder with the jars of a profile of {@code benchmark/peers.xml}. */
    static Path jars(String profile) throws IOException, InterruptedException {
        return kept(
                profile,
                folder -> Cost.of(new ProcessBuilder(
                        "mvn",
                        "--batch-mode",
                        "--quiet",
                        "--file=benchmark/peers.xml",
                        "--activate-profiles=" + profile,
                        "-DoutputDirectory=" + folder,
                        "dependency:copy-dependencies")));
    }

    /** A folder gets its name only when it is whole, so an interrupted run leaves nothing that passes for one. */
    static Path kept(String name, Maker maker) throws IOException, InterruptedException {
        Path folder = HOME.resolve(name);
        if (!Files.isDirectory(folder)) {
            System.err.println("note: preparing " + folder);
            Path unfinished = Files.createTempDirectory(Files.createDirectories(HOME), "unfinished-");
            maker.make(unfinished.resolve(name));
            Files.move(unfinished.resolve(name), folder);
            Files.delete(unfinished);
        }
        return folder;
    }
}
