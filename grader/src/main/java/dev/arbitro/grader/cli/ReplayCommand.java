package dev.arbitro.grader.cli;

import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.grading.Workbench;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.Intake;
import dev.arbitro.grader.report.FindingReport;
import dev.arbitro.host.launch.Debugger;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.worker.Token;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code grader replay}. */
@Command(name = "replay", description = "Shows a finding again, step by step.")
final class ReplayCommand implements Callable<Integer> {

    @Parameters(index = "0", paramLabel = "ASSIGNMENT")
    private String assignment = "";

    @Parameters(index = "1", paramLabel = "PATH", description = "The submission, or a folder that holds it.")
    private Path path = Path.of("");

    @Parameters(
            index = "2",
            paramLabel = "TOKEN",
            description = "From the report, or a finding's \"replay\" in the JSON.")
    private String token = "";

    @Option(names = "--debug", description = "Then repeats it under your debugger, with no limit on time.")
    private boolean debug;

    @Option(names = "--port", paramLabel = "N", description = "Where --debug waits, on 127.0.0.1. Default: 5005.")
    private int port = 5005;

    @Override
    public Integer call() throws IOException, InterruptedException, Worker.Broken, Worker.Overran {
        Course course = Installation.course(assignment);
        WrongCall.existing(path);
        if (debug && !debugger().hasFreePort()) {
            throw new WrongCall("Port " + port + " cannot be used. Name another with --port, or 0 for any.");
        }
        int digest = Token.parse(token)
                .orElseThrow(() -> new WrongCall("That is not a whole replay token of this version of the grader."))
                .digest();
        try (Intake intake = new Intake(course.assignment())) {
            for (Handin handin : intake.find(List.of(path))) {
                Optional<Build> build = read(handin, course).filter(candidate -> candidate.digest() == digest);
                if (build.isPresent()) {
                    return replayUnderAnyRelease(course, handin, build.get());
                }
            }
        }
        throw new WrongCall("The token is stale: it was made for other code than " + path
                + " holds, or for another assignment. Grade it again for a new one.");
    }

    private static Optional<Build> read(Handin handin, Course course) throws IOException {
        try {
            return Optional.of(Build.of(handin, course.assignment()));
        } catch (InvalidSubmission notTheOne) {
            return Optional.empty();
        }
    }

    /** A token does not say for which release of Java the course compiles. */
    private int replayUnderAnyRelease(Course course, Handin handin, Build build)
            throws IOException, InterruptedException, Worker.Broken, Worker.Overran {
        int newest = Math.min(Jdk.own().version(), course.jdk().version());
        String cause = "";
        for (int release : new TreeSet<>(List.of(Jdk.OLDEST_SUPPORTED, newest))) {
            try {
                return replay(course, handin, build.forRelease(release));
            } catch (InvalidSubmission stale) {
                cause = String.valueOf(stale.getMessage());
            }
        }
        throw new WrongCall(cause);
    }

    private int replay(Course course, Handin handin, Build build)
            throws InvalidSubmission, IOException, InterruptedException, Worker.Broken, Worker.Overran {
        try (Workbench bench =
                new Workbench(course, Installation.sandbox(course.jdk()), JvmOptions.Life.SHORT, build)) {
            ScenarioResult result = bench.replay(token);
            for (Finding finding : result.findings()) {
                FindingReport.lines(result.id(), finding, FindingReport.replayCommand(assignment, handin.location()))
                        .forEach(System.out::println);
            }
            if (debug) {
                bench.debug(token, debugger());
            }
            return result.verdict() == Verdict.FAILED ? Exit.FOUND : Exit.OK;
        }
    }

    private Debugger debugger() {
        return new Debugger(
                port,
                address ->
                        Installation.note("waiting for a debugger at " + address + ". Set breakpoints, then attach."));
    }
}
