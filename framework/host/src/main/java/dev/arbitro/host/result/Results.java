package dev.arbitro.host.result;

import java.util.List;

/**
 * The grades of a class.
 *
 * @param submissions may be read from disk each time that one is asked for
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

    /**
     * How long grading took, and where the submissions ran.
     *
     * @param ran how many had to be run, because no earlier run served
     */
    public record Timing(long millis, int workerJdk, String sandbox, int ran) {}

    /** Whether the grader failed on some submission. */
    public boolean hasFault() {
        return submissions.stream().anyMatch(result -> result.status() == Status.ERROR);
    }
}
