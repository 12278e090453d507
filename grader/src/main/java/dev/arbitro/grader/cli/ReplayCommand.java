package dev.arbitro.grader.cli;

import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.grading.SubmissionRunner;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.Intake;
import dev.arbitro.host.launch.Debugger;
import dev.arbitro.host.launch.Jdk;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.score.Scoring;
import dev.arbitro.host.score.Terms;
import dev.arbitro.host.worker.ScenarioName;
import dev.arbitro.host.worker.Token;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code grader replay}. */
@Command(name = "replay", description = "Shows a finding again, step by step.")
@CompilesSubmissions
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
        LoadedAssignment loaded = Installation.load(assignment);
        WrongCall.existing(path);
        if (debug && !debugger().hasFreePort()) {
            throw new WrongCall("Port " + port + " cannot be used. Name another with --port, or 0 for any.");
        }
        int digest = wholeToken(token).digest();
        try (Intake intake = new Intake(loaded.assignment())) {
            List<Handin> handins = new ArrayList<>(intake.find(List.of(path)));
            // It may have been graded with --single.
            handins.addAll(intake.find(List.of(path), true));
            for (Handin handin : handins) {
                Optional<Build> build = read(handin, loaded).filter(candidate -> candidate.digest() == digest);
                if (build.isPresent()) {
                    return replayUnderAnyRelease(loaded, handin, build.get());
                }
            }
        }
        throw new WrongCall("The token is stale: it was made for other code than " + path
                + " holds, or for another assignment. Grade it again for a new one.");
    }

    static Token wholeToken(String text) {
        return Token.parse(text)
                .orElseThrow(
                        () -> new WrongCall(
                                "That is not a whole replay token. Copy all of it: it is one word, which may run over several lines."));
    }

    private static Optional<Build> read(Handin handin, LoadedAssignment loaded) throws IOException {
        try {
            return Optional.of(Build.of(handin, loaded.assignment()));
        } catch (InvalidSubmission notTheOne) {
            return Optional.empty();
        }
    }

    /** A token does not say for which release of Java the course compiles. */
    private int replayUnderAnyRelease(LoadedAssignment loaded, Handin handin, Build build)
            throws IOException, InterruptedException, Worker.Broken, Worker.Overran {
        int newest = Math.min(Jdk.own().version(), loaded.jdk().version());
        String cause = "";
        for (int release : new TreeSet<>(List.of(Jdk.OLDEST_SUPPORTED, newest))) {
            try {
                return replay(loaded, handin, build.forRelease(release));
            } catch (InvalidSubmission stale) {
                cause = String.valueOf(stale.getMessage());
            }
        }
        throw new WrongCall(cause);
    }

    private int replay(LoadedAssignment loaded, Handin handin, Build build)
            throws InvalidSubmission, IOException, InterruptedException, Worker.Broken, Worker.Overran {
        try (SubmissionRunner runner =
                new SubmissionRunner(loaded, Installation.sandbox(loaded.jdk()), JvmOptions.Life.SHORT, build)) {
            ScenarioFacts facts = runner.replay(token);
            Scenario scenario =
                    ScenarioName.find(facts.id(), loaded.assignment()).orElseThrow();
            ScenarioResult result =
                    Scoring.score(facts, Terms.of(scenario, loaded.assignment().rubric()));
            if (facts.message() != null) {
                System.out.println(Plain.line(facts.message()) + "\n");
            }
            for (Finding finding : result.findings()) {
                FindingReport.lines(facts.id(), finding, FindingReport.replayCommand(assignment, handin.location()))
                        .forEach(System.out::println);
            }
            if (debug) {
                // The finding's token holds the schedule that was shown. The given one could start a search under
                // breakpoints.
                runner.debug(requireNonNull(facts.findings().get(0).replay()), debugger());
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
