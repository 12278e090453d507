package dev.arbitro.grader.policy;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When work is due, and what lateness costs.
 *
 * @param grace lateness up to this is free; past it, lateness counts from the deadline
 * @param period the penalty is due for each one begun, or just once if there is none
 * @param most the largest penalty
 * @param cutoff work that is later than this earns nothing
 */
public record Deadline(
        Instant due,
        Deadline.Clock clock,
        Duration grace,
        Penalty penalty,
        @Nullable Duration period,
        @Nullable Penalty most,
        @Nullable Duration cutoff) {
    /** Whose word is taken for when work was handed in. */
    public enum Clock {
        /** The download's, the worksheet's or the roster's. */
        PLATFORM,
        /** The committer's date of the commit that is checked out. */
        COMMIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Returns nothing for work that counts as on time. */
    public Optional<Penalty> penaltyFor(Duration lateness) {
        if (lateness.compareTo(grace) <= 0) {
            return Optional.empty();
        }
        if (cutoff != null && lateness.compareTo(cutoff) > 0) {
            return Optional.of(new Penalty(BigDecimal.valueOf(100), true));
        }
        Penalty all = penalty.times(period == null ? 1 : lateness.minusNanos(1).dividedBy(period) + 1);
        return Optional.of(most != null && all.amount().compareTo(most.amount()) > 0 ? most : all);
    }
}
