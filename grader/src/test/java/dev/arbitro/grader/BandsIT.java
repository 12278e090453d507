package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One class of robots answers is graded once, on 100 points, and rescored under several course files. */
class BandsIT {
    private static final String COURSE = """
            effort: quick
            only: [one-robot, three-robots, long-game]
            points: {one-robot: 20, three-robots: 60, long-game: 20}
            """;
    private static final String POLL = "while (mancanti.get() > 0)";

    @TempDir
    static Path folder;

    private static Handins handins;

    @BeforeAll
    static void gradeAClass() throws IOException {
        handins = new Handins(folder);
        for (String example : List.of(
                "no-mutex",
                "if-in-mutex",
                "if-on-own-monitor",
                "plain-flag-park",
                "sleep-polling",
                "byte-turn-counter")) {
            handins.write("class/" + example + "/Soluzione.java", Handins.example(example));
        }
        String givesUp =
                Handins.example("sleep-polling").replace(POLL, "for (int t = 0; t < 30 && mancanti.get() > 0; t++)");
        handins.write("class/gives-up/Soluzione.java", givesUp);
        handins.write(
                "class/gives-up-and-barges/Soluzione.java",
                givesUp.replace("mutex.acquire()", "mutex.tryAcquire(1, TimeUnit.SECONDS)"));
        Grader.Run run = Grader.DEFAULT.run(
                "grade",
                "robots",
                folder.resolve("class"),
                "--course",
                handins.write("course.yml", COURSE),
                "--out",
                folder.resolve("out"));
        assertThat(run.exit()).as(run.err()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "no-mutex, 1, 55, an ordinary run of three-robots can break the rule exclusion",
        "if-in-mutex, 1, 55, an ordinary run of three-robots can break the rule exclusion",
        "gives-up-and-barges, 1, 55, an ordinary run of three-robots can break the rule exclusion",
        "if-on-own-monitor, 60, 90, it fails on a spurious wake-up",
        "plain-flag-park, 60, 90, it fails on a stale read",
        "sleep-polling, 60, 90, it polls or spins",
        "gives-up, 60, 90, it polls or spins",
        "byte-turn-counter, 60, 95, it fails only in large or long games"
    })
    void eachFaultEarnsItsBandAndTheReportSaysWhy(String answer, BigDecimal least, BigDecimal most, String why)
            throws IOException {
        assertThat(scoreOf(answer, rescore(""))).isBetween(least, most);
        assertThat(folder.resolve("out/reports/" + answer + ".txt"))
                .content()
                .contains("of its points, because " + why);
        assertThat(folder.resolve("out/reports/" + answer + ".html")).content().contains("because " + why);
    }

    @Test
    void anAnswerThatFailsOnlyInLongGamesIsToldFromWhichSizeOn() {
        String sizes = "The smallest game found to fail has robots: 1, turns: 128. It passed with turns: 127.";

        assertThat(folder.resolve("out/reports/byte-turn-counter.txt"))
                .content()
                .contains(sizes);
        assertThat(folder.resolve("out/reports/byte-turn-counter.html"))
                .content()
                .contains(sizes);
        assertThat(folder.resolve("out/reports/no-mutex.txt")).content().doesNotContain("The smallest game");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scoring: shares                       | no-mutex      | 80
            ceiling: {exclusion: 25%}             | no-mutex      | 20
            floor: {ordinary: 5%}                 | no-mutex      | 45
            ceiling: {polling: 60%}               | sleep-polling | 60
            all-or-nothing: [long-game]           | byte-turn-counter | 76
            """)
    void aCourseChangesTheScoringWithoutANewRun(String setting, String answer, BigDecimal score) throws IOException {
        assertThat(scoreOf(answer, rescore(setting))).isEqualByComparingTo(score);
    }

    @Test
    void aHiddenScenarioMovesNoScoreThatAStudentSees() throws IOException {
        Path exported = folder.resolve("gradescope");
        Grader.Run run = rescore("hidden: [three-robots, long-game]", "--export", "gradescope=" + exported);

        assertThat(scoreOf("no-mutex", run)).isEqualByComparingTo("44");
        assertThat(folder.resolve("out/reports/no-mutex.txt"))
                .content()
                .contains("no-mutex: 20 / 20")
                .doesNotContain("because");
        JsonNode tests = new ObjectMapper()
                .readTree(exported.resolve("no-mutex.json").toFile())
                .get("tests");
        assertThat(tests.valueStream()
                        .filter(test -> test.get("visibility").asText().equals("visible")))
                .map(test -> test.get("score").asText())
                .containsExactly("20");
        assertThat(tests.valueStream()
                        .mapToDouble(test -> test.get("score").asDouble())
                        .sum())
                .isEqualTo(44);
    }

    private static BigDecimal scoreOf(String answer, Grader.Run run) {
        return new BigDecimal(String.valueOf(run.score(answer)));
    }

    private static Grader.Run rescore(String setting, Object... options) throws IOException {
        Path course = handins.write("course.yml", COURSE + setting);
        return Grader.DEFAULT.runForJson(
                Stream.concat(Stream.of("rescore", folder.resolve("out"), "--course", course), Stream.of(options))
                        .toArray());
    }
}
