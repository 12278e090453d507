package dev.arbitro.host.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The schedule that shows a finding.
 *
 * @param omittedSteps how many steps came before the ones kept
 * @param output the start and the end of what the program printed
 */
public record Trace(long omittedSteps, List<Step> steps, String output) {
    /**
     * A step. One that is not in the program's own code has no method, file or line.
     *
     * @param state what the lock, semaphore or barrier was like afterwards
     */
    public record Step(
            String thread,
            @Nullable String method,
            @Nullable String file,
            @Nullable Integer line,
            String action,
            @Nullable String state) {}

    /** Keeps only the last steps. */
    public Trace cutTo(int mostSteps) {
        int cut = Math.max(0, steps.size() - mostSteps);
        return new Trace(omittedSteps + cut, List.copyOf(steps.subList(cut, steps.size())), output);
    }
}
