package dev.arbitro.grader.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** A Maven repository in a folder, for artifacts that are published nowhere. */
final class FileRepository {
    private static final int DIGITS_IN_VERSION = 12;
    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              <groupId>dev.arbitro</groupId>
              <artifactId>%s</artifactId>
              <version>%s</version>
            </project>
            """;

    private static final List<String> TESTKIT = List.of(
            "arbitro-testkit",
            "arbitro-host",
            "arbitro-engine",
            "arbitro-spi",
            "pf4j",
            "asm",
            "asm-tree",
            "asm-analysis",
            "asm-commons",
            "jackson-core",
            "jackson-jr-objects",
            "awaitility",
            "hamcrest");

    private final FileSet files = new FileSet();

    /** Returns the version. It follows from the content, because Maven keeps the first copy of a version for ever. */
    String add(String artifact, FileSet classes, FileSet sources) throws IOException {
        byte[] jar = classes.zipped();
        String version = "1-" + DigestUtils.sha256Hex(jar).substring(0, DIGITS_IN_VERSION);
        String stem = "dev/arbitro/" + artifact + "/" + version + "/" + artifact + "-" + version;
        publish(stem + ".jar", jar);
        publish(stem + ".pom", POM.formatted(artifact, version).getBytes(UTF_8));
        if (!sources.byPath().isEmpty()) {
            publish(stem + "-sources.jar", sources.zipped());
        }
        return version;
    }

    /** Takes a jar that has its sources under {@code sources/}. */
    String add(String artifact, Path jar) throws IOException {
        return add(artifact, FileSet.inJar(jar));
    }

    /** One artifact has all that the testkit needs besides JUnit, so that it works with no other repository. */
    String addTestkit(Home home) throws IOException {
        FileSet all = new FileSet();
        for (String library : TESTKIT) {
            all.putAll("", FileSet.inJar(home.library(library)));
        }
        return add("arbitro-testkit", all);
    }

    FileSet files() {
        return files;
    }

    private String add(String artifact, FileSet jar) throws IOException {
        return add(
                artifact, jar.only(path -> path.matches("(?!META-INF/|module-info).*\\.class")), jar.under("sources/"));
    }

    private void publish(String path, byte[] content) {
        files.put(path, content).put(path + ".sha1", DigestUtils.sha1Hex(content));
    }
}
