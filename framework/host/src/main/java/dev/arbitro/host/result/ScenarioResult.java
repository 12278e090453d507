package dev.arbitro.host.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.arbitro.spi.Scenario;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one scenario found, and what that is worth.
 *
 * @param message why it was skipped, or not proved, or run on live threads
 * @param bonus whether its points come on top of full marks
 * @param hidden whether students are not yet to learn of it
 * @param played whether any run got far enough for the rules to be judged
 */
public record ScenarioResult(
        String id,
        String description,
        Verdict verdict,
        @Nullable String message,
        BigDecimal score,
        BigDecimal maxScore,
        boolean bonus,
        boolean hidden,
        int schedules,
        boolean played,
        boolean needsReview,
        List<Finding> findings) {

    public static ScenarioResult unscored(
            String id,
            String description,
            Verdict verdict,
            @Nullable String message,
            int schedules,
            boolean played,
            boolean needsReview,
            List<Finding> findings) {
        return new ScenarioResult(
                id,
                description,
                verdict,
                message,
                BigDecimal.ZERO,
                BigDecimal.ZERO,
                false,
                false,
                schedules,
                played,
                needsReview,
                findings);
    }

    public static ScenarioResult skipped(Scenario scenario, String reason) {
        return unscored(scenario.id(), scenario.description(), Verdict.SKIPPED, reason, 0, false, false, List.of());
    }

    public ScenarioResult scored(BigDecimal newScore, BigDecimal newMaxScore) {
        return new ScenarioResult(
                id,
                description,
                verdict,
                message,
                newScore,
                newMaxScore,
                bonus,
                hidden,
                schedules,
                played,
                needsReview,
                findings);
    }

    /** A worker names a scenario together with its size. */
    public ScenarioResult listedAs(String newId, boolean isBonus, boolean isHidden) {
        return new ScenarioResult(
                newId,
                description,
                verdict,
                message,
                score,
                maxScore,
                isBonus,
                isHidden,
                schedules,
                played,
                needsReview,
                findings);
    }

    /** Whether it was played, and no error was found. */
    @JsonIgnore
    public boolean isPassed() {
        return verdict != Verdict.SKIPPED && errors().findAny().isEmpty();
    }

    public Stream<Finding> errors() {
        return findings.stream().filter(Finding::costsPoints);
    }
}
