package dev.arbitro.host.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The schedule that shows a finding.
 *
 * @param omittedSteps how many steps came before the ones kept
 * @param waits what each thread waits for, if it ends because none can go on
 * @param output the start and the end of what the program printed
 */
public record Trace(long omittedSteps, List<Step> steps, List<Wait> waits, String output) {
    /**
     * A step. One that is not in the program's own code has no method, file or line.
     *
     * @param resource the lock, semaphore or variable that it used
     * @param state what that was like afterwards
     * @param blocked the threads that cannot go on afterwards, unless they are those of the step before
     * @param board the game afterwards, unless it is that of the step before
     */
    public record Step(
            String thread,
            @Nullable String method,
            @Nullable String file,
            @Nullable Integer line,
            String action,
            @Nullable String resource,
            @Nullable String state,
            @Nullable List<String> blocked,
            @Nullable List<String> board) {}

    /**
     * A thread that cannot go on.
     *
     * @param holders the threads that keep it from the resource, where they are known
     */
    public record Wait(
            String thread,
            @Nullable String file,
            @Nullable Integer line,
            String action,
            @Nullable String resource,
            List<String> holders) {}
}
