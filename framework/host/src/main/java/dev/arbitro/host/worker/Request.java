package dev.arbitro.host.worker;

import dev.arbitro.host.result.Effort;
import java.util.List;

/** What the grader asks of a worker. */
public sealed interface Request {
    /**
     * A submission that is ready to run.
     *
     * @param digest identifies what was handed in, so that a replay token cannot be used on anything else
     */
    record Plugin(String catalogue, String assignment, String jar, int digest) {}

    /** Looks for the findings of one scenario. */
    record TestScenario(Plugin plugin, String scenario, long seed, Effort effort, boolean staleReads)
            implements Request {}

    /** Shows a finding again. */
    record Replay(Plugin plugin, String token) implements Request {}

    /**
     * Searches a JUnit test of the user's own, whose classes are on the worker's class path.
     *
     * @param classPath the user's folders and jars
     * @param tests the entry that has the test's class
     * @param classes the binary names of that class and, before that, of those in which it is nested
     * @param token of the finding to show again, or empty
     */
    record ExploreTest(
            List<String> classPath, String tests, List<String> classes, String method, long seed, String token)
            implements Request {}

    /** A program of no assignment. */
    record MainProgram(List<String> classPath, String mainClass, List<String> arguments, String input) {}

    /**
     * Searches a program's schedules.
     *
     * @param schedules the most to try
     * @param steps the most that all of them may take together
     */
    record Explore(MainProgram program, long seed, int schedules, long steps, boolean staleReads) implements Request {
        public static final int USUAL_SCHEDULES = 30_000;
        public static final long USUAL_STEPS = 6_000_000;
    }

    /** Shows a finding of {@link Explore} again. */
    record ReplayMain(MainProgram program, String token) implements Request {}
}
