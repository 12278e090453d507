package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Runs any program in a folder, as a user outside the checkout does. */
public record Shell(Path folder, Map<String, String> environment) {
    /** Spares a short build the work of the optimising compiler. */
    private static final String LIGHT_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    static Shell in(Path folder) {
        return new Shell(folder, Map.of());
    }

    public ProcessBuilder command(Object... words) {
        ProcessBuilder builder = new ProcessBuilder(
                        Arrays.stream(words).map(Object::toString).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().putAll(Map.of("MAVEN_OPTS", LIGHT_JVM, "GRADER_NO_BUILD", "1"));
        builder.environment().putAll(environment);
        return builder;
    }

    /** Both streams are in {@code out}. */
    public Grader.Run run(Object... words) throws IOException, InterruptedException {
        Path log = Files.createTempFile(Path.of("target"), "shell", ".log");
        Process process = command(words).redirectOutput(log.toFile()).start();
        if (!process.waitFor(20, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new AssertionError("no end to " + List.of(words));
        }
        return new Grader.Run(process.exitValue(), Files.readString(log), "", MissingNode.getInstance());
    }

    /** Returns what a program printed that must succeed. */
    String output(Object... words) throws IOException, InterruptedException {
        Grader.Run run = run(words);
        assertThat(run.exit()).as(run.out()).isZero();
        return run.out();
    }

    /** Keeps the modes of the files, as {@code unzip} does. */
    public static void unzip(Path zip, Path into) throws IOException {
        try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
            for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
                if (!entry.isDirectory()) {
                    Path file = into.resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.copy(archive.getInputStream(entry), file);
                    file.toFile().setExecutable((entry.getUnixMode() & 0100) != 0);
                }
            }
        }
    }
}
