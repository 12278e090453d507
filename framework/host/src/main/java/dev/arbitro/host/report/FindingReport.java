package dev.arbitro.host.report;

import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Trace;
import dev.arbitro.spi.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells a finding: its cause, the schedule in the student's own lines, what went wrong, and how to see it again. */
public final class FindingReport {
    private static final String INDENT = "  ";

    private FindingReport() {}

    /** The command that replays a submission's findings, up to the token. */
    public static String replayCommand(String assignment, String location) {
        return "grader replay " + assignment + " " + Plain.argument(location);
    }

    /** The general advice on a symptom, which would only mislead where the cause is known. */
    public static @Nullable String helpFor(Finding finding) {
        return finding.cause() == null ? finding.help() : null;
    }

    /** Takes the command that replays a finding, up to the token. */
    public static List<String> lines(String scenario, Finding finding, String replayCommand) {
        return lines(scenario, finding, token -> replayCommand + " " + token);
    }

    /** Takes what makes that command of a token. */
    public static List<String> lines(String scenario, Finding finding, UnaryOperator<String> replayCommand) {
        Trace trace = finding.trace();
        long steps = trace == null ? 0 : trace.omittedSteps() + trace.steps().size();
        String what = finding.rule() == null ? finding.kind().toString() : finding.kind() + " of " + finding.rule();
        String when =
                steps == 0 || finding.kind() == Kind.LIMIT ? "" : " after " + steps + (steps == 1 ? " step" : " steps");
        List<String> lines = new ArrayList<>();
        lines.add((finding.costsPoints() ? "FAILED  " : "WARNING  ") + Plain.line(scenario) + "  " + what + when);
        if (finding.cause() != null) {
            lines.add(INDENT + "cause: "
                    + Plain.line(SourceLine.of(finding.cause()) + ": "
                            + finding.cause().message()));
        }
        if (finding.sizes() != null) {
            lines.add(INDENT + "sizes: " + Plain.line(finding.sizes()));
        }
        if (trace != null) {
            stepsOf(trace).forEach(line -> lines.add(INDENT + line));
        }
        List<String> message = Plain.lines(finding.message()).toList();
        for (int i = 0; i < message.size(); i++) {
            lines.add(INDENT.repeat(i == 0 ? 1 : 2) + message.get(i));
        }
        finding.notes().forEach(note -> lines.add(INDENT + "note: " + note));
        String help = helpFor(finding);
        if (help != null) {
            lines.add(INDENT + "help: " + Plain.line(help));
        }
        if (trace != null && !trace.output().isBlank()) {
            lines.add(INDENT + "printed:");
            Plain.lines(trace.output()).forEach(line -> lines.add(INDENT + "| " + line));
        }
        if (finding.replay() != null) {
            lines.add(INDENT + "replay: " + replayCommand.apply(finding.replay()));
        }
        return lines;
    }

    private static List<String> stepsOf(Trace trace) {
        Table table = new Table(0);
        for (int index = 0; index < trace.steps().size(); index++) {
            Trace.Step step = trace.steps().get(index);
            if (trace.foldedBefore(index) > 0) {
                table.row("...", "", "", "", "");
            }
            table.row(
                    Long.toString(trace.numberOf(index)),
                    step.thread(),
                    Objects.requireNonNullElse(step.method(), ""),
                    step.file() == null ? "" : step.file() + ":" + step.line(),
                    step.action() + (step.state() == null ? "" : "  [" + step.state() + "]"));
        }
        return table.lines();
    }
}
