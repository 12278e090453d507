package dev.arbitro.host.result;

import java.util.Locale;

/** How the grading of a submission ended. */
public enum Status {
    GRADED,
    /** It cannot be built or loaded. */
    INVALID,
    /** The grader's own fault, so there is no score. */
    ERROR;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
