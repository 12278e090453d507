package dev.arbitro.host.worker;

import dev.arbitro.engine.Exploration;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.trace.Explanation;
import dev.arbitro.host.result.Cause;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Severity;
import dev.arbitro.host.result.Trace;
import dev.arbitro.spi.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the engine's problems into findings. */
public final class Findings {
    private static final int STEPS_OF_A_LONE_THREAD = 5;

    private Findings() {}

    static Finding forResults(Exploration.Found found, Token token, List<String> notes) {
        return of(found, token, notes, shortTraceOf(found));
    }

    static Finding forReplay(Exploration.Found found, Token token, List<String> notes) {
        return of(found, token, notes, Traces.whole(found.explanation()));
    }

    private static Trace shortTraceOf(Exploration.Found found) {
        Explanation explained = found.explanation();
        if (!needsNoSchedule(explained)) {
            return Traces.folded(explained, causeOf(found));
        }
        return explained.steps().stream().anyMatch(step -> step.place() != null)
                ? Traces.last(explained, STEPS_OF_A_LONE_THREAD)
                : new Trace(0, List.of(), List.of(), explained.output());
    }

    /** In a game of one thread, many steps would only bury what the referee has to say. */
    private static boolean needsNoSchedule(Explanation explained) {
        return ruleOf(explained.problem()) != null
                && explained.notes().isEmpty()
                && explained.steps().stream()
                        .allMatch(step -> step.after().threads().size() <= 1);
    }

    private static Finding of(Exploration.Found found, Token token, List<String> notes, Trace trace) {
        Explanation explained = found.explanation();
        Problem problem = explained.problem();
        return new Finding(
                kindOf(problem),
                severityOf(problem),
                ruleOf(problem),
                null,
                causeOf(found),
                null,
                explained.message(),
                Stream.concat(notes.stream(), explained.notes().stream()).toList(),
                problem.help(),
                token.toString(),
                trace);
    }

    public static Finding ofLive(Problem problem) {
        return Finding.unrepeatable(
                kindOf(problem),
                severityOf(problem),
                ruleOf(problem),
                problem.message().apply(String::valueOf),
                problem.help());
    }

    private static @Nullable Cause causeOf(Exploration.Found found) {
        var cause = found.cause();
        return cause == null
                ? null
                : new Cause(cause.id(), cause.place().file(), cause.place().line(), cause.message());
    }

    private static Kind kindOf(Problem problem) {
        return switch (problem.kind()) {
            case VIOLATION -> Kind.VIOLATION;
            case DEADLOCK -> Kind.DEADLOCK;
            case EXCEPTION -> Kind.EXCEPTION;
            case BUSY_WAIT -> Kind.BUSY_WAIT;
            case RACE -> Kind.RACE;
            case LIMIT -> Kind.LIMIT;
            case FORBIDDEN -> Kind.FORBIDDEN;
            case UNMODELLED -> throw new IllegalArgumentException("a missing model says nothing about the program");
        };
    }

    private static Severity severityOf(Problem problem) {
        return problem.error() ? Severity.ERROR : Severity.WARNING;
    }

    private static @Nullable String ruleOf(Problem problem) {
        return problem.kind() == Problem.Kind.VIOLATION && !problem.subject().isEmpty() ? problem.subject() : null;
    }
}
