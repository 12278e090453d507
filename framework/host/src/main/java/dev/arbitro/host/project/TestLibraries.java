package dev.arbitro.host.project;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The libraries that every course project has without bringing them along. */
public final class TestLibraries {
    /** Run as they are, and no submission may call them. */
    public static final Set<String> PACKAGES = Set.of(
            "org.junit",
            "junit",
            "org.opentest4j",
            "org.apiguardian",
            "org.hamcrest",
            "org.assertj",
            "net.bytebuddy",
            "dev.arbitro.testkit",
            "dev.arbitro.spi");

    /** Starts threads and waits, so it is scheduled as a library of the project's own is. */
    private static final String SCHEDULED = "org.awaitility";

    /** What the names of those jars begin with that the grader has for them alone. */
    private static final List<String> JARS = List.of("junit", "opentest4j", "apiguardian", "assertj", "byte-buddy");

    private static final List<String> SHARED_JARS =
            List.of("hamcrest", "awaitility", "arbitro-testkit", "arbitro-spi", "pf4j");

    private TestLibraries() {}

    /** Takes the name of a package or a class. */
    public static boolean have(String name) {
        return Stream.concat(PACKAGES.stream(), Stream.of(SCHEDULED))
                .anyMatch(root -> (name + ".").startsWith(root + "."));
    }

    /** Whether only course projects need this jar of the grader's. */
    public static boolean isOnlyForProjects(Path jar) {
        return JARS.stream().anyMatch(String.valueOf(jar.getFileName())::startsWith);
    }

    /** What tests are compiled against. */
    public static List<Path> jars() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(jar ->
                        isOnlyForProjects(jar) || SHARED_JARS.stream().anyMatch(library -> isNamed(jar, library)))
                .toList();
    }

    /** Those whose classes are supplied. */
    public static List<Path> scheduledJars() {
        return jars().stream().filter(jar -> isNamed(jar, "awaitility")).toList();
    }

    private static boolean isNamed(Path jar, String library) {
        return String.valueOf(jar.getFileName()).startsWith(library);
    }
}
