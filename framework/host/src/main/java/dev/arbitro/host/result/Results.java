package dev.arbitro.host.result;

import java.util.List;

/**
 * The grades of a class.
 *
 * @param timing all that may differ from run to run
 */
public record Results(
        int formatVersion,
        String assignment,
        long seed,
        Effort effort,
        List<SubmissionResult> submissions,
        Timing timing) {
    public static final int FORMAT_VERSION = 1;

    /** How long grading took, and on which JDK the submissions ran. */
    public record Timing(long millis, int workerJdk) {}

    /** Whether the grader failed on some submission. */
    public boolean hasFault() {
        return submissions.stream().anyMatch(result -> result.status() == Status.ERROR);
    }
}
