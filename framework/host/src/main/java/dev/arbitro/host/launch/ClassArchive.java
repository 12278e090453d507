package dev.arbitro.host.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The classes that a JDK loads while grading, parsed and verified ahead (class-data sharing), which nearly halves the
 * start of each JVM. It holds the JDK's classes and the grader's, never a plugin's.
 */
public record ClassArchive(Jdk jdk) {
    /** Names the folder in which a JVM, and each that it starts, lists the classes that it loads. */
    private static final String RECORDING = "arbitro.recording";

    /** The folder {@code cache} beside the grader's jar. */
    public static Path folder() {
        return JvmOptions.classPath().get(0).resolveSibling("cache");
    }

    /** The options for a grader whose JVMs are to list their classes in a folder. */
    public static List<String> recordingIn(Path lists) {
        return List.of("-D" + RECORDING + "=" + lists, new ClassArchive(Jdk.own()).listingIn(lists));
    }

    /** Archives what the JVMs of these JDKs have listed, and deletes older archives. A running grader is unharmed. */
    public static void replaceAll(List<Jdk> jdks, Path lists) throws IOException, InterruptedException {
        Files.createDirectories(folder());
        Set<Path> current = new HashSet<>();
        for (Jdk jdk : jdks) {
            ClassArchive archive = new ClassArchive(jdk);
            if (current.add(archive.file())) {
                archive.create(lists);
            }
        }
        try (DirectoryStream<Path> all = Files.newDirectoryStream(folder(), "jdk-*.jsa")) {
            for (Path file : all) {
                if (!current.contains(file)) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    /** Its name changes with the JDK and with any jar, because a JVM that is given a stale one shares nothing at all. */
    public Path file() {
        List<Path> inputs = new ArrayList<>(JvmOptions.classPath());
        inputs.add(jdk.home().resolve("lib").resolve("modules"));
        CRC32 checksum = new CRC32();
        for (Path input : inputs) {
            File file = input.toFile();
            checksum.update((file.getName() + file.length() + file.lastModified()).getBytes(UTF_8));
        }
        return folder().resolve(
                        "jdk-" + jdk.version() + "-" + HexFormat.of().toHexDigits((int) checksum.getValue()) + ".jsa");
    }

    public boolean exists() {
        return Files.isRegularFile(file());
    }

    private void create(Path lists) throws IOException, InterruptedException {
        Path list = Files.write(lists.resolve("all.txt"), entriesIn(lists));
        Path draft = folder().resolve("draft-" + ProcessHandle.current().pid());
        try {
            Process dump = new ProcessBuilder(
                            jdk.java().toString(),
                            "-Xshare:dump",
                            "-XX:SharedClassListFile=" + list,
                            "-XX:SharedArchiveFile=" + draft,
                            "-cp",
                            System.getProperty("java.class.path"))
                    .redirectErrorStream(true)
                    .start();
            String said = new String(dump.getInputStream().readAllBytes(), UTF_8);
            if (dump.waitFor() != 0) {
                throw new IOException("JDK " + jdk.version() + " cannot archive classes: "
                        + said.lines().reduce("", (earlier, last) -> last));
            }
            Files.move(draft, file(), ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    List<String> jvmOptions() {
        String lists = System.getProperty(RECORDING);
        if (lists != null) {
            return List.of(listingIn(Path.of(lists)));
        }
        return exists() ? List.of("-XX:SharedArchiveFile=" + file()) : List.of();
    }

    private String listingIn(Path lists) {
        return "-XX:DumpLoadedClassList=" + lists.resolve(jdk.version() + "-%p.txt");
    }

    /** A class with a source is a plugin's. The ids of several lists would clash, and only such classes need them. */
    private Set<String> entriesIn(Path lists) throws IOException {
        Set<String> entries = new LinkedHashSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(lists, jdk.version() + "-*.txt")) {
            for (Path file : files) {
                Files.readAllLines(file).stream()
                        .filter(line -> !line.contains(" source: "))
                        .forEach(line -> entries.add(line.replaceFirst(" id: .*", "")));
            }
        }
        return entries;
    }
}
