package dev.arbitro.grader.report;

import static java.math.BigDecimal.TEN;
import static java.math.BigDecimal.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.engine.problem.Place;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.result.Status;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.result.Cause;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.score.Scoresheet;
import dev.arbitro.spi.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MistakeTest {
    private static final String SENTENCE =
            "The update of fatti on line 37 is not atomic: robot 0 and robot 1 both read 0, and so one of the two increments is lost.";
    private static final Cause LOST = new Cause("lost-update", "A.java", 37, SENTENCE);

    @Test
    void findingsWithOneCauseAreOneMistakeWhichAnErrorTells() {
        SubmissionResult result = resultOf(
                finding(Kind.RACE, LOST).as(Severity.WARNING),
                finding(Kind.DEADLOCK, LOST),
                finding(Kind.VIOLATION, new Cause("lost-update", "A.java", 37, "Other threads read 1.")));

        assertThat(Mistake.allIn(result.scenarios())).map(Mistake::scenario).containsExactly("game-1");
    }

    @Test
    void oneSymptomWithTwoCausesIsTwo() {
        SubmissionResult result = resultOf(
                finding(Kind.DEADLOCK, LOST), finding(Kind.DEADLOCK, new Cause("lost-update", "A.java", 50, "Again.")));

        assertThat(Mistake.allIn(result.scenarios())).hasSize(2);
    }

    @Test
    void aSymptomWithoutACauseIsNotToldAgain() {
        SubmissionResult result =
                resultOf(finding(Kind.EXCEPTION, null), finding(Kind.DEADLOCK, null), finding(Kind.DEADLOCK, LOST));

        assertThat(Mistake.allIn(result.scenarios()))
                .map(Mistake::title)
                .containsExactly("A lost update", "An exception is thrown");
    }

    /** The grader may not use the engine, so it repeats the ids. One that it lacks would be its own title. */
    @ParameterizedTest
    @EnumSource
    void everyCauseOfTheEngineHasATitle(dev.arbitro.engine.diagnosis.Cause.Mistake kind) {
        String id = new dev.arbitro.engine.diagnosis.Cause(kind, new Place("A.java", 37, "run"), "").id();
        Finding finding = finding(Kind.DEADLOCK, new Cause(id, "A.java", 37, ""));

        assertThat(new Mistake("game", List.of(finding)).title()).isNotEqualTo(id);
    }

    @Test
    void theCauseLeadsTheTextAndReplacesTheHelp() {
        Cause active = new Cause("lost-update", "A.java", 37, "Of \033[2Jfatti.");

        assertThat(FindingReport.lines("game", finding(Kind.DEADLOCK, active), "replay"))
                .containsExactly("FAILED  game  deadlock", "  cause: A.java:37: Of \\u001b[2Jfatti.", "  It is stuck.");
        assertThat(FindingReport.lines("game", finding(Kind.DEADLOCK, null), "replay"))
                .containsExactly("FAILED  game  deadlock", "  It is stuck.", "  help: Release it.");
    }

    @Test
    void aGradebookGetsTheWholeCauseAndATableWholeWords() {
        SubmissionResult result = resultOf(finding(Kind.EXCEPTION, null), finding(Kind.DEADLOCK, LOST));

        assertThat(ClassReport.commentOn(result)).isEqualTo(SENTENCE + " (deadlock in game-1)");
        assertThat(ClassReport.summaryOf(result)).hasSizeLessThan(101).endsWith(" and so one of the ...");
    }

    private static Finding finding(Kind kind, @Nullable Cause cause) {
        return new Finding(
                kind, Severity.ERROR, null, null, cause, null, "It is stuck.", List.of(), "Release it.", null, null);
    }

    /** Each finding is in a scenario of its own. */
    private static SubmissionResult resultOf(Finding... findings) {
        List<ScenarioResult> scenarios = IntStream.range(0, findings.length)
                .mapToObj(index -> new ScenarioResult(
                        "game-" + index,
                        "",
                        Verdict.FAILED,
                        null,
                        ZERO,
                        TEN,
                        false,
                        false,
                        1,
                        true,
                        true,
                        false,
                        List.of(findings[index])))
                .toList();
        return new SubmissionResult(
                "anna",
                Status.GRADED,
                null,
                ZERO,
                TEN,
                false,
                List.of(),
                List.of(),
                scenarios,
                List.of(),
                new Scoresheet(scenarios, List.of()),
                List.of(),
                new Provenance(null, "", "", 0, Effort.QUICK),
                null);
    }
}
