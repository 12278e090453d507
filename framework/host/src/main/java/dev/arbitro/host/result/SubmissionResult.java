package dev.arbitro.host.result;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The grade of one submission.
 *
 * @param message why it is invalid, or what went wrong in the grader
 * @param score none after a fault of the grader
 */
public record SubmissionResult(
        String id,
        Status status,
        @Nullable String message,
        @Nullable BigDecimal score,
        BigDecimal maxScore,
        boolean needsReview,
        List<String> notes,
        List<ScenarioResult> scenarios) {

    public Stream<Finding> errors() {
        return scenarios.stream().flatMap(ScenarioResult::errors);
    }
}
