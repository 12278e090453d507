package dev.arbitro.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which work is handed in. */
class IntakeIT {
    private static Grader.Run graded;

    @BeforeAll
    static void grade(@TempDir Path folder) throws IOException {
        Handins handins = new Handins(folder);
        // It fails at once, which is as good a sign of having been read as a right answer, and quicker.
        String source =
                "// perch\u00e9\n" + Handins.rightExcept("mutex.acquire();", "throw new Exception(\"citt\u00e0\");");
        byte[] compiled = Files.readAllBytes(
                Handins.compile("Soluzione", source.replace("\u00e0", "\\u00e0").replace("\u00e9", "e"))
                        .resolve("Soluzione.class"));
        byte[] fromTheFuture = compiled.clone();
        fromTheFuture[7] = 99;
        byte[] zip = Handins.zip(Map.of(
                "work/src/Soluzione.java", source.getBytes(UTF_8), "__MACOSX/._Soluzione.java", new byte[] {0, 5}));

        handins.write("clean/Soluzione.java", source);
        handins.write("renamed/attempt (2).java", source);
        handins.write("bom-crlf/Soluzione.java", "\uFEFF" + source.replace("\n", "\r\n"));
        handins.write("utf-16/Soluzione.java", ("\uFEFF" + source).getBytes(StandardCharsets.UTF_16LE));
        handins.write("windows-1252/Soluzione.java", source.getBytes("windows-1252"));
        handins.write("maven/src/main/java/Soluzione.java", source);
        handins.write("maven/src/test/java/SoluzioneTest.java", "import org.junit.Test;");
        handins.write("maven/target/classes/Soluzione.class", fromTheFuture);
        handins.write("zipped.zip", zip);
        handins.write("zip-in-zip.zip", Handins.zip(Map.of("inner.zip", zip)));
        handins.write("bare.jar", Handins.zip(Map.of("Soluzione.class", compiled)));

        handins.write("future.jar", Handins.zip(Map.of("Soluzione.class", fromTheFuture)));
        handins.write("cut.zip", Arrays.copyOf(zip, zip.length / 2));
        handins.write("bomb.zip", Handins.zip(Map.of("A.java", new byte[30 << 20])));
        handins.write("essay/answer.pdf", "%PDF");
        handins.write("other/Other.java", "class Other {}");
        handins.write("twice/A.java", source.replace("Soluzione", "A"));
        handins.write("twice/B.java", source.replace("Soluzione", "B"));
        Files.createDirectory(folder.resolve("nothing"));
        graded = Grader.DEFAULT.runForJson("grade", "robots", folder, "--effort", "quick");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"clean", "renamed", "bom-crlf", "utf-16", "windows-1252", "maven", "zipped", "zip-in-zip", "bare"
            })
    void isReadLikeACleanFile(String id) {
        assertThat(graded.errors(id).get(0).get("message").asText())
                .matches("player threw Exception at .*\\.java:24: citt\u00e0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            future  | Soluzione.class was compiled for Java 55, but submissions run on Java
            cut     | cut.zip is not a readable archive.
            bomb    | larger than 20 MB
            essay   | Found answer.pdf. Expected Java sources or a plugin jar.
            nothing | Found nothing.
            other   | No class implements dev.arbitro.api.robots.RobotsSync. Found: Other.
            twice   | More than one class implements RobotsSync: A, B.
            """)
    void isInvalidWithItsCause(String id, String cause) {
        assertThat(graded.submission(id).get("status").asText()).isEqualTo("invalid");
        assertThat(graded.submission(id).get("message").asText()).contains(cause);
    }

    @Test
    void looseFilesAreSeparateSubmissionsAndEqualIdsGetTheirParents(@TempDir Path folder) throws IOException {
        Handins handins = new Handins(folder);
        for (String path : List.of("a/one.java", "a/two.java", "b/one.java", "b/\u001b[2J.java")) {
            handins.write(path, "class Soluzione implements RobotsSync {");
        }

        Grader.Run run = Grader.DEFAULT.runForJson(
                "grade", "robots", folder.resolve("a"), folder.resolve("b"), "--out", folder.resolve("out"));

        assertThat(run.json().findValuesAsText("id")).containsExactly("a/one", "two", "\u001b[2J", "b/one");
        assertThat(run.out()).doesNotContain("\u001b");
        assertThat(folder.resolve("out/reports/a/one.txt")).content().contains("It does not compile.");
        assertThat(new ObjectMapper()
                        .readTree(folder.resolve("out/results.json").toFile()))
                .isEqualTo(run.json());
    }
}
