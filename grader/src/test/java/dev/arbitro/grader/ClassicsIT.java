package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classic exercises are ready to be handed out. Their mutants are a sweep's. */
class ClassicsIT {
    private static final Path COURSES = Grader.ROOT.resolve("samples/courses");

    @ParameterizedTest
    @ValueSource(
            strings = {"bounded-buffer", "readers-writers", "philosophers", "barrier", "linearizable-set", "prefix-sum"
            })
    void shortTestsGiveEachExampleItsVerdict(String course) throws Exception {
        Grader.Run check = Grader.DEFAULT.run("check", COURSES.resolve(course));

        assertThat(check.exit()).as(check.out()).isZero();
        assertThat(check.out()).containsPattern("(\\d+) of \\1 examples get their verdict");
        assertThat(check.out()).doesNotContainPattern("(?m)^0 of \\d+ labelled");
        try (Stream<Path> files = Files.walk(COURSES.resolve(course).resolve("src/test"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .singleElement()
                    .satisfies(test -> assertThat(Files.readAllLines(test)).hasSizeLessThan(60));
        }
    }

    @Test
    void mavenExploresTheTestsOfAStarter(@TempDir Path scratch) throws Exception {
        Path starter = scratch.resolve("my lab");
        assertThat(Grader.DEFAULT
                        .run("new", COURSES.resolve("barrier"), starter)
                        .exit())
                .isZero();

        Grader.Run skeleton = Shell.in(starter).run("mvn", "--batch-mode", "--quiet", "test");

        assertThat(skeleton.exit()).isNotZero();
        assertThat(skeleton.out()).contains("FAILED  BarrierTest.", "replay: @Explore(replay = ");
    }
}
