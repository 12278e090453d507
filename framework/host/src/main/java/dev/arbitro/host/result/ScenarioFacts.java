package dev.arbitro.host.result;

import dev.arbitro.spi.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one scenario found, as a worker sends it and a results folder keeps it. No rubric has been applied.
 *
 * @param id names the scenario with its size
 * @param verdict by the engine's own severities
 * @param message why it was skipped, or not proved, or run on live threads
 * @param played whether any run got far enough for the rules to be judged
 * @param findings in the order in which they were found
 */
public record ScenarioFacts(
        String id,
        String description,
        Verdict verdict,
        @Nullable String message,
        int schedules,
        boolean played,
        boolean needsReview,
        List<Finding> findings) {

    public static ScenarioFacts skipped(Scenario scenario, String reason) {
        return new ScenarioFacts(
                scenario.id(), scenario.description(), Verdict.SKIPPED, reason, 0, false, false, List.of());
    }

    public ScenarioFacts finding(List<Finding> newFindings) {
        return new ScenarioFacts(id, description, verdict, message, schedules, played, needsReview, newFindings);
    }

    public ScenarioFacts saying(String newMessage) {
        return new ScenarioFacts(id, description, verdict, newMessage, schedules, played, needsReview, findings);
    }
}
