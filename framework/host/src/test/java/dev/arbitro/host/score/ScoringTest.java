package dev.arbitro.host.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Rubric;
import dev.arbitro.spi.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoringTest {
    private static final Rule SAFE = Rule.of("safe", 1);
    private static final Rule LIVE = Rule.of("live", 1).brokenBy(Kind.DEADLOCK).onlyWith(SAFE);
    private static final Rule CALM = Rule.of("calm", 1).forbidding(Kind.BUSY_WAIT);
    private static final Rubric RUBRIC = Rubric.of(SAFE, LIVE, CALM).worth("game", 10);

    @Test
    void warningsCostNothing() {
        assertThat(scoreOf(true, finding(Kind.RACE, Severity.WARNING, null))).isEqualTo("10");
    }

    @Test
    void aBrokenRuleCostsItsShareAndNeverRoundsUp() {
        assertThat(scoreOf(true, finding(Kind.DEADLOCK, Severity.ERROR, null))).isEqualTo("6.66");
    }

    @Test
    void aRuleFallsWithItsPrerequisite() {
        assertThat(scoreOf(true, finding(Kind.VIOLATION, Severity.ERROR, "safe")))
                .isEqualTo("3.33");
    }

    @Test
    void aRubricCanMakeAnErrorOfAWarning() {
        assertThat(scoreOf(true, Scoring.weigh(finding(Kind.BUSY_WAIT, Severity.WARNING, null), RUBRIC.rulesOf("any"))))
                .isEqualTo("6.66");
    }

    @Test
    void anErrorThatNoRuleCoversCostsEverything() {
        assertThat(scoreOf(true, finding(Kind.FORBIDDEN, Severity.ERROR, null))).isEqualTo("0");
    }

    @Test
    void rulesThatWereNeverPutToTheTestEarnNothing() {
        assertThat(scoreOf(false, finding(Kind.DEADLOCK, Severity.ERROR, null))).isEqualTo("0");
    }

    private static Finding finding(Kind kind, Severity severity, String rule) {
        return Finding.unrepeatable(kind, severity, rule, "message", null);
    }

    private static String scoreOf(boolean played, Finding finding) {
        Verdict verdict = finding.costsPoints() ? Verdict.FAILED : Verdict.PASSED;
        ScenarioResult result = ScenarioResult.unscored("game", "", verdict, null, 1, played, false, List.of(finding));
        return Scoring.score(result, RUBRIC).score().toString();
    }
}
