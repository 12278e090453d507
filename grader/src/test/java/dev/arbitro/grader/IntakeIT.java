package dev.arbitro.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which work is handed in. */
class IntakeIT {
    private static final String INDEX = "META-INF/extensions.idx";
    private static final String CLASS = "Soluzione.class";
    private static Grader.Run graded;
    private static String source;

    @TempDir
    private static Path folder;

    @BeforeAll
    static void handIn() throws IOException {
        // It fails at once, which is as good a sign of having been read as a right answer, and quicker.
        source = "// perch\u00e9\n" + Handins.rightExcept("mutex.acquire();", "throw new Exception(\"citt\u00e0\");");
        Handins handins = new Handins(folder.resolve("class"));
        handInSources(handins);
        handInJars(handins);
        handInArchives(handins);
        handInAttempts(handins);
        for (String name :
                List.of("Anna Rossi_1_assignsubmission_file", "Anna Rossi_2_assignsubmission_file", "by email")) {
            new Handins(folder).write("moodle/" + name + "/Soluzione.java", source);
        }
        Path course = new Handins(folder).write("course.yml", Handins.TINY_COURSE);
        graded = Grader.DEFAULT.runForJson(
                "grade", "robots", folder.resolve("class"), folder.resolve("moodle"), "--course", course);
    }

    private static void handInSources(Handins handins) throws IOException {
        handins.write("clean/Soluzione.java", source);
        handins.write("Nicol\u00f2/attempt (2).java", source);
        handins.write("bom-crlf/Soluzione.java", "\uFEFF" + source.replace("\n", "\r\n"));
        handins.write("utf-16/Soluzione.java", ("\uFEFF" + source).getBytes(StandardCharsets.UTF_16LE));
        handins.write("windows-1252/Soluzione.java", source.getBytes("windows-1252"));
        handins.write("maven/lab/lab/src/main/java/Soluzione.java", source);
        handins.write("maven/lab/lab/src/test/java/Fake.java", "class Fake extends Absent {}");
        handins.write("maven/lab/SoluzioneTest.java", "import org.junit.Test; class SoluzioneTest {}");
        for (String litter : List.of("target/classes/" + CLASS, ".DS_Store", "._Soluzione.java", ".git/Old.java")) {
            handins.write("maven/" + litter, new byte[] {0, 5});
        }
        handins.write("typo/Soluzione.java", source.replace("mutex.release()", "mutex.relase()"));
        handins.write("essay/answer.pdf", "%PDF");
        handins.write("twice/A.java", source.replace("Soluzione", "A"));
        handins.write("twice/B.java", source.replace("Soluzione", "B"));
        handins.write("declared/Soluzione.java", source + "class Draft extends Soluzione {}");
        Files.createDirectory(handins.folder().resolve("nothing"));
        Files.createSymbolicLink(
                Files.createDirectory(handins.folder().resolve("linked")).resolve("Soluzione.java"),
                Path.of("../clean/Soluzione.java"));
        // Each constant is twice as long as the last, and the compiler works them all out.
        handins.write(
                "greedy/Greedy.java",
                IntStream.range(1, 40)
                        .mapToObj(n -> "static final String S%d = S%d + S%2$d;".formatted(n, n - 1))
                        .collect(Collectors.joining(
                                "\n", "class Greedy { static final String S0 = \"0123456789\";", "}")));
    }

    private static void handInJars(Handins handins) throws IOException {
        String ascii =
                source.replace("\u00e0", "\\u00e0").replace("\u00e9", "e").replace("@Extension", "");
        Path classes = Handins.compile("Soluzione", ascii + "class Needy extends Soluzione {} class Other {}");
        byte[] compiled = Files.readAllBytes(classes.resolve(CLASS));
        byte[] needy = Files.readAllBytes(classes.resolve("Needy.class"));
        byte[] fromTheFuture = compiled.clone();
        fromTheFuture[7] = 99;
        byte[] manifest = "Manifest-Version: 1.0\nPlugin-Id: starter\nPlugin-Version: 1.0.0\n".getBytes(UTF_8);
        Map<String, byte[]> bundled = new HashMap<>(Map.of(CLASS, compiled, JarFile.MANIFEST_NAME, manifest));
        for (String library : List.of("arbitro-api", "pf4j")) {
            try (FileSystem jar = FileSystems.newFileSystem(Path.of("target/lib", library + ".jar"));
                    Stream<Path> files = Files.walk(jar.getPath("/"))) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".class")).toList()) {
                    bundled.put(file.toString().substring(1), Files.readAllBytes(file));
                }
            }
        }
        handins.write("bare.jar", Handins.zip(Map.of(CLASS, compiled)));
        handins.write("bundled.jar", Handins.zip(bundled));
        handins.write(
                "bom-index.jar",
                Handins.zip(Map.of(
                        CLASS,
                        compiled,
                        "Needy.class",
                        needy,
                        INDEX,
                        "\uFEFFSoluzione\r\n".getBytes(UTF_8),
                        JarFile.MANIFEST_NAME,
                        manifest)));
        handins.write(
                "with-sources.jar",
                Handins.zip(Map.of(CLASS, fromTheFuture, "Soluzione.java", source.getBytes(UTF_8))));
        handins.write("future.jar", Handins.zip(Map.of(CLASS, fromTheFuture)));
        handins.write(
                "other.jar", Handins.zip(Map.of("Other.class", Files.readAllBytes(classes.resolve("Other.class")))));
        Path dependent = Handins.compile(
                "Soluzione", ascii.replace("implements", "extends Library implements") + "class Library {}");
        handins.write("dependent.jar", Handins.zip(Map.of(CLASS, Files.readAllBytes(dependent.resolve(CLASS)))));
    }

    private static void handInArchives(Handins handins) throws IOException {
        byte[] zip = Handins.zipOfTexts("Soluzione.java", source, "__MACOSX/._Soluzione.java", "\0");
        byte[] nested = Handins.zip(Map.of("inner.zip", zip));
        handins.write("zipped.zip", zip);
        handins.write("zip-in-zip.zip", nested);
        handins.write("backslashes.zip", Handins.zipOfTexts(".\\Soluzione.java", source, ".git\\Old.java", "?"));
        handins.write("cut.zip", Arrays.copyOf(zip, zip.length / 2));
        handins.write("packed.rar", "Rar!");
        handins.write("bomb.zip", Handins.zip(Map.of("A.java", new byte[30 << 20])));
        handins.write("escaping.zip", Handins.zipOfTexts("../Soluzione.java", source));
        handins.write("deep.zip", Handins.zipOfTexts("a/".repeat(41) + "Soluzione.java", source));
        handins.write("onion.zip", Handins.zip(Map.of("a.zip", Handins.zip(Map.of("b.zip", nested)))));
        handins.write(
                "crowded.zip",
                Handins.zip(IntStream.rangeClosed(0, 10_000)
                        .boxed()
                        .collect(Collectors.toMap(n -> n + ".txt", n -> new byte[0]))));
        try (ZipArchiveOutputStream out =
                new ZipArchiveOutputStream(handins.folder().resolve("link.zip"))) {
            ZipArchiveEntry link = new ZipArchiveEntry("Soluzione.java");
            link.setUnixMode(0xA1FF);
            out.putArchiveEntry(link);
            out.write("../clean/Soluzione.java".getBytes(UTF_8));
            out.closeArchiveEntry();
        }
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(
                new GZIPOutputStream(Files.newOutputStream(handins.folder().resolve("tarred.tar.gz"))))) {
            out.putArchiveEntry(
                    new TarArchiveEntry(handins.folder().resolve("clean/Soluzione.java"), "./Soluzione.java"));
            out.write(source.getBytes(UTF_8));
            out.closeArchiveEntry();
        }
    }

    private static void handInAttempts(Handins handins) throws IOException {
        byte[] first = Handins.zipOfTexts("Soluzione.java", "class Soluzione {", "Helper.java", "class Helper {");
        Files.setLastModifiedTime(handins.write("attempts/the first.zip", first), FileTime.fromMillis(0));
        handins.write("attempts/last.zip", Handins.zipOfTexts("Soluzione.java", source));
        for (Path copy : List.of(
                handins.write("copies/Soluzione.java", "class Soluzione {"),
                handins.write("copies/Soluzione (1).java", source))) {
            Files.setLastModifiedTime(copy, FileTime.fromMillis(0));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clean", "Nicol\u00f2", "bom-crlf", "utf-16", "windows-1252", "maven", "declared", "zipped",
                        "zip-in-zip", "backslashes",
                "tarred", "bare", "bundled", "bom-index", "with-sources", "attempts", "copies", "Anna Rossi_1",
                        "Anna Rossi_2", "by email"
            })
    void isReadLikeACleanFile(String id) {
        assertThat(graded.errors(id).get(0).get("message").asText())
                .matches("player threw Exception at .*\\.java:24: citt\u00e0");
        assertThat(graded.submission(id).get("needsReview").asBoolean()).isEqualTo(id.equals("copies"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            typo      | Soluzione.java:29: cannot find symbol
            greedy    | It does not compile: the compiler runs out of memory on it.
            future    | Soluzione.class was compiled for Java 55, but submissions run on Java
            dependent | Soluzione needs the class Library
            cut       | cut.zip is not a readable archive.
            bomb      | larger than 20 MB
            crowded   | more than 10,000 files
            deep      | Folders are nested more than 40 deep.
            onion     | Archives are nested more than 3 deep.
            escaping  | escaping.zip holds a path that leads out of it: ../Soluzione.java.
            link      | link.zip holds a link in place of a file: Soluzione.java.
            linked    | Found Soluzione.java (a link).
            essay     | Found answer.pdf. Expected Java sources or a plugin jar.
            packed    | Found packed.rar. Expected Java sources or a plugin jar.
            nothing   | Found nothing.
            other     | No class implements dev.arbitro.api.robots.RobotsSync. Found: Other.
            twice     | More than one class implements RobotsSync: A, B.
            """)
    void isInvalidWithItsCause(String id, String cause) {
        assertThat(graded.submission(id).get("status").asText()).isEqualTo("invalid");
        assertThat(graded.submission(id).get("message").asText())
                .contains(cause)
                .doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bare     | Soluzione is not marked @Extension.
            bare     | The submission has no sources
            attempts | There are 2 attempts: last.zip, the first.zip. The newest counts: last.zip.
            copies   | The newest counts: Soluzione (1).java.
            """)
    void isToldWhatWasMadeOfIt(String id, String note) {
        assertThat(graded.submission(id).get("notes").toString()).contains(note);
    }

    /** The sandbox is around the compiler and the worker, so one of each way of ending there will do. */
    @Test
    void theResultsAreTheSameWithoutTheSandbox() throws InterruptedException {
        assumeTrue(graded.json().at("/timing/sandbox").asText().equals("bubblewrap"), "the class had no sandbox");
        Stream<Path> paths = Stream.of("clean", "typo", "greedy", "bare.jar", "future.jar", "dependent.jar")
                .map(folder.resolve("class")::resolve);

        Grader.Run bare = Grader.withSandbox("off")
                .runForJson(Stream.concat(Stream.of("grade", "robots", "--course", folder.resolve("course.yml")), paths)
                        .toArray());

        assertThat(bare.json().get("submissions"))
                .hasSize(6)
                .isSubsetOf(graded.json().get("submissions"));
    }

    @Test
    void neitherAnEncodingNorAnArchiveChangesTheHash() {
        assertThat(Stream.of("bom-crlf", "utf-16", "windows-1252", "zipped", "tarred"))
                .extracting(id -> graded.submission(id).get("provenance"))
                .containsOnly(graded.submission("clean").get("provenance"));
    }
}
