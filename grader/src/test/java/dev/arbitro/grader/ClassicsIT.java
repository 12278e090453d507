package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classic exercises are ready to be handed out. */
class ClassicsIT {
    private static final Path COURSES = Grader.ROOT.resolve("samples/courses");

    @ParameterizedTest
    @ValueSource(
            strings = {"bounded-buffer", "readers-writers", "philosophers", "barrier", "linearizable-set", "prefix-sum"
            })
    void shortTestsGiveEveryThirdExampleItsVerdict(String course) throws Exception {
        ExampleSample sample = ExampleSample.in(COURSES.resolve(course).resolve("examples"));

        sample.assertVerdictsIn(Grader.DEFAULT.run("check", COURSES.resolve(course), sample.option()));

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
