package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.arbitro.host.launch.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class archives that the build leaves make a start faster, and change nothing else. */
class WarmUpIT {
    private static final Path BUILT = Grader.ROOT.resolve("grader/target");

    @TempDir
    private Path home;

    @Test
    void theGraderStartsFromTheArchive() throws IOException {
        Process grader = new ProcessBuilder(
                        Jdk.own().java().toString(),
                        "@" + BUILT.resolve("cache/launcher.txt"),
                        "-Xlog:class+load",
                        "-cp",
                        BUILT.resolve("grader.jar") + File.pathSeparator + BUILT.resolve("lib") + "/*",
                        "dev.arbitro.grader.cli.Main",
                        "--version")
                .start();

        assertThat(grader.inputReader().lines().filter(line -> line.contains(" picocli.CommandLine ")))
                .singleElement()
                .asString()
                .contains("shared objects file");
    }

    @Test
    void anInstallationGradesTheSameWithoutArchivesAndWithDamagedOnes() throws Exception {
        FileUtils.copyFileToDirectory(BUILT.resolve("grader.jar").toFile(), home.toFile());
        for (Path folder : List.of(BUILT.resolve("lib"), BUILT.resolve("assignments"), BUILT.resolve("../bin"))) {
            FileUtils.copyDirectoryToDirectory(folder.toFile(), home.toFile());
        }
        JsonNode withArchives = gradeWith(Grader.ROOT.resolve("grader/bin/grader"));

        assertThat(gradeWith(home.resolve("bin/grader"))).isEqualTo(withArchives);

        Path cache = Files.createDirectory(home.resolve("cache"));
        try (Stream<Path> files = Files.list(BUILT.resolve("cache"))) {
            for (Path archive :
                    files.filter(file -> file.toString().endsWith(".jsa")).toList()) {
                Path cut = Files.write(
                        cache.resolve(archive.getFileName()), Arrays.copyOf(Files.readAllBytes(archive), 100_000));
                Files.writeString(cache.resolve("launcher.txt"), "-XX:SharedArchiveFile=" + cut);
            }
        }
        assertThat(gradeWith(home.resolve("bin/grader"))).isEqualTo(withArchives);
    }

    private JsonNode gradeWith(Path launcher) throws IOException, InterruptedException {
        Path course = Files.writeString(home.resolve("course.yml"), Handins.TINY_COURSE);
        Path json = home.resolve("results.json");
        ProcessBuilder grade = Grader.DEFAULT.command(
                "grade", "robots", Grader.EXAMPLES.resolve("notify-one"), "--course", course, "--json", json);
        grade.command().set(0, launcher.toString());
        grade.command().add(0, "sh");

        assertThat(grade.start().waitFor()).isZero();
        JsonNode submission = new ObjectMapper().readTree(json.toFile()).at("/submissions/0");
        assertThat(submission.findValuesAsText("kind")).contains("deadlock");
        return submission;
    }
}
