package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.grader.grading.Expectation;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The assignments' own examples, and the proofs that normal effort has to reach. */
class ExamplesIT {
    /** The others are a sweep's. */
    @ParameterizedTest
    @ValueSource(strings = {"robots", "robots-extra"})
    void everyThirdExampleGetsItsVerdict(String assignment) throws IOException {
        List<Expectation> all =
                Expectation.read(Grader.ROOT.resolve("plugins/" + assignment + "/examples/expected.tsv"));
        List<String> names = IntStream.iterate(0, row -> row < all.size(), row -> row + 3)
                .mapToObj(row -> all.get(row).example())
                .toList();

        Grader.Run check =
                Grader.DEFAULT.run("check", assignment, "--effort", "quick", "--only", String.join(",", names));

        assertThat(check.out())
                .doesNotContain("MISS")
                .contains(names.size() + " of " + names.size() + " examples get their verdict.");
        assertThat(check.exit()).isZero();
    }

    @Test
    void semaphoresAndMonitorsAreProved() {
        Grader.Run run = Grader.DEFAULT.runForJson(
                "grade", "robots", Grader.EXAMPLES.resolve("semaphore-arrays"), Grader.EXAMPLES.resolve("monitor"));

        assertThat(run.scenario("semaphore-arrays", "three-robots")
                        .get("verdict")
                        .asText())
                .isEqualTo("proved");
        assertThat(run.scenario("semaphore-arrays", "three-robots")
                        .get("schedules")
                        .asInt())
                .isLessThanOrEqualTo(2_000);
        assertThat(run.scenario("monitor", "two-robots").get("verdict").asText())
                .isEqualTo("proved");
        assertThat(run.scenario("monitor", "three-robots").get("verdict").asText())
                .as("its budget cuts this search short")
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"robots", "robots-extra"})
    void theReferenceJarGetsFullMarks(String assignment) {
        Grader.Run run = Grader.DEFAULT.run(
                "grade",
                assignment,
                "plugins/" + assignment + "/target/solution-" + assignment + "-0.1.0.jar",
                "--effort",
                "quick",
                "--fail-under",
                100);

        assertThat(run.out()).contains(": 100 / 100").doesNotContain("note:", "WARNING");
        assertThat(run.exit()).isZero();
    }
}
