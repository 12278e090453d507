package dev.arbitro.grader.policy;

import dev.arbitro.grader.input.Value;
import java.math.BigDecimal;

/** A share of the grade earned, or points on the course's scale. */
public record Penalty(BigDecimal amount, boolean percent) {
    private static final BigDecimal ALL = BigDecimal.valueOf(100);

    /** Reads {@code 10%} or {@code 2}. */
    public static Penalty read(Value value) {
        boolean percent = value.text().endsWith("%");
        BigDecimal amount = new Value(value.text().replaceFirst("\\h*(%|points?)$", ""), value.place()).amount();
        if (percent && amount.compareTo(ALL) > 0) {
            throw value.isNot("a share from 0% to 100%");
        }
        return new Penalty(amount, percent);
    }

    /** What it takes from a grade, which is never more than the grade. */
    public BigDecimal takenFrom(BigDecimal grade) {
        return grade.min(percent ? grade.multiply(amount).movePointLeft(2) : amount);
    }

    Penalty times(long count) {
        BigDecimal product = amount.multiply(BigDecimal.valueOf(count));
        return new Penalty(percent ? product.min(ALL) : product, percent);
    }

    @Override
    public String toString() {
        return amount.stripTrailingZeros().toPlainString() + (percent ? "%" : "");
    }
}
