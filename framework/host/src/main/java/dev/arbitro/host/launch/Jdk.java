package dev.arbitro.host.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed Java runtime. */
public record Jdk(Path home, int version) {
    public static final int OLDEST_SUPPORTED = 17;
    public static final int FIRST_WITH_VIRTUAL_THREADS = 21;

    private static final Pattern VERSION = Pattern.compile("^JAVA_VERSION=\"(\\d+)", Pattern.MULTILINE);

    /** Returns nothing if the folder holds no runtime. */
    public static Optional<Jdk> at(Path home) {
        try {
            Matcher version = VERSION.matcher(Files.readString(home.resolve("release")));
            return version.find()
                    ? Optional.of(new Jdk(home, Integer.parseInt(version.group(1))))
                            .filter(jdk -> Files.isExecutable(jdk.java()))
                    : Optional.empty();
        } catch (IOException notAJdk) {
            return Optional.empty();
        }
    }

    /** The one that runs this code. */
    public static Jdk own() {
        return new Jdk(
                Path.of(System.getProperty("java.home")), Runtime.version().feature());
    }

    /** Looks where the usual installers put JDKs. The one that runs the grader is always a candidate. */
    public static Jdk newestInstalled() {
        String user = System.getProperty("user.home");
        String programs = Objects.requireNonNullElse(System.getenv("ProgramFiles"), user);
        Stream<Path> installed = Stream.of(
                        Path.of("/usr/lib/jvm"),
                        Path.of("/usr/java"),
                        Path.of("/Library/Java/JavaVirtualMachines"),
                        Path.of(user, "Library", "Java", "JavaVirtualMachines"),
                        Path.of(user, ".sdkman", "candidates", "java"),
                        Path.of(user, ".jdks"),
                        Path.of(programs, "Java"),
                        Path.of(programs, "Eclipse Adoptium"))
                .flatMap(Jdk::children)
                .flatMap(home -> Stream.of(home, home.resolve("Contents/Home")));
        return installed
                .flatMap(home -> at(home).stream())
                .reduce(own(), (best, next) -> next.version > best.version ? next : best);
    }

    public Path java() {
        return home.resolve("bin").resolve(File.separatorChar == '\\' ? "java.exe" : "java");
    }

    private static Stream<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList().stream();
        } catch (IOException absent) {
            return Stream.empty();
        }
    }
}
