package dev.arbitro.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Writes submissions into a folder. */
public record Handins(Path folder) {
    /** One small game worth 20 points, which tells right answers from wrong ones in a moment. */
    static final String TINY_COURSE = """
            effort: quick
            only: three-robots
            sizes: {three-robots: {robots: 2, turns: 2}}
            """;

    /** Earns 15 of the tiny course's 20 points. */
    public static String withoutMutex() throws IOException {
        return rightExcept("mutex.acquire();", "").replace("mutex.release();", "");
    }

    public static String right() throws IOException {
        return example("semaphore-arrays");
    }

    /** Takes names and texts in turn. */
    public static byte[] zipOfTexts(String... namesAndTexts) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        for (int index = 0; index < namesAndTexts.length; index += 2) {
            entries.put(namesAndTexts[index], namesAndTexts[index + 1].getBytes(UTF_8));
        }
        return zip(entries);
    }

    public static String example(String name) throws IOException {
        return Files.readString(Grader.EXAMPLES.resolve(name).resolve("Soluzione.java"));
    }

    /** The right answer with semaphores, with one piece of its text replaced. */
    static String rightExcept(String old, String replacement) throws IOException {
        String right = example("semaphore-arrays");
        assertThat(right).contains(old);
        return right.replace(old, replacement);
    }

    public Path write(String path, String text) throws IOException {
        return write(path, text.getBytes(UTF_8));
    }

    public Path write(String path, byte[] content) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Compiles one public class, and returns the folder of class files. */
    public static Path compile(String className, String source) throws IOException {
        Path classes = Files.createTempDirectory(Path.of("target"), "classes").toAbsolutePath();
        Path file = Files.writeString(classes.resolve(className + ".java"), source);
        String libraries = String.join(File.pathSeparator, "target/lib/arbitro-api.jar", "target/lib/pf4j.jar");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "17", "-proc:none", "-cp", libraries, file.toString()))
                .isZero();
        return classes;
    }
}
