package dev.arbitro.host.worker;

import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.trace.Explanation;
import dev.arbitro.engine.trace.Step;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Trace;
import dev.arbitro.spi.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the engine's problems into findings. */
public final class Findings {
    /** Enough for any shrunk schedule of a small game. A replay shows more. */
    static final int STEPS_IN_RESULTS = 60;

    private Findings() {}

    static Finding of(Explanation explained, Token token, int mostSteps) {
        Problem problem = explained.problem();

        return new Finding(
                kindOf(problem),
                severityOf(problem),
                ruleOf(problem),
                explained.message(),
                explained.notes(),
                problem.help(),
                token.toString(),
                mostSteps == STEPS_IN_RESULTS && needsNoSchedule(explained)
                        ? new Trace(0, List.of(), List.of(), explained.output())
                        : Traces.of(explained, mostSteps));
    }

    public static Finding ofLive(Problem problem) {
        return Finding.unrepeatable(
                kindOf(problem),
                severityOf(problem),
                ruleOf(problem),
                problem.message().apply(String::valueOf),
                problem.help());
    }

    /** With one thread, the steps would only bury what the referee has to say. */
    private static boolean needsNoSchedule(Explanation explained) {
        return ruleOf(explained.problem()) != null
                && explained.steps().stream().map(Step::thread).distinct().count() <= 1;
    }

    private static Kind kindOf(Problem problem) {
        return Kind.valueOf(problem.kind().name());
    }

    private static Severity severityOf(Problem problem) {
        return problem.error() ? Severity.ERROR : Severity.WARNING;
    }

    private static @Nullable String ruleOf(Problem problem) {
        return problem.kind() == Problem.Kind.VIOLATION && !problem.subject().isEmpty() ? problem.subject() : null;
    }
}
