package dev.arbitro.host.worker;

import dev.arbitro.host.result.Effort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the grader asks of a worker. */
public sealed interface Request {
    /**
     * A submission that is ready to run.
     *
     * @param digest identifies what was handed in, so that a replay token cannot be used on anything else
     */
    record Plugin(String catalogue, String assignment, String jar, int digest) {}

    /** Runs one scenario. */
    record Play(Plugin plugin, String scenario, long seed, Effort effort) implements Request {}

    /** Shows a finding again. */
    record Replay(Plugin plugin, String token) implements Request {}

    /** Searches a main class, or with a token shows a finding of it again. */
    record Explore(
            List<String> classPath,
            String mainClass,
            long seed,
            @Nullable Integer schedules,
            @Nullable String token) implements Request {}
}
