package dev.arbitro.grader.policy;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How points become a grade.
 *
 * @param outOf the grade that full points earn; without one, the points are the grade
 * @param cap the highest grade, which is full marks unless it is given
 * @param step grades are rounded to the nearest multiple, and halves up
 * @param manual what each mark that a person gives is worth
 * @param missingIsBlank whether a student who handed in nothing gets no grade, rather than 0
 */
public record Scale(
        @Nullable BigDecimal outOf,
        @Nullable BigDecimal cap,
        BigDecimal step,
        Map<String, BigDecimal> manual,
        boolean missingIsBlank) {}
