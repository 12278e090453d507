package dev.arbitro.grader.grading;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.policy.PlannedScenario;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.store.Evaluation;
import dev.arbitro.host.launch.Debugger;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Sandbox;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.Primitives;
import dev.arbitro.host.project.ProjectAssignment;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.worker.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plugin jar and the workers of one submission. They end with it, so no submission can affect another. */
public final class SubmissionRunner implements AutoCloseable {
    /** The processor time for one scenario at normal effort: some ten times what the slowest JDK needs. */
    private static final Duration ALLOWANCE = Duration.ofMinutes(3);

    /** A token of another version is searched for at the deepest effort: in its own game, and then in the others. */
    private static final Duration REPLAY_ALLOWANCE = allowanceAt(Effort.DEEP).multipliedBy(2);

    /** Most submissions are done by then, and for those another worker would only cost its start. */
    private static final Duration HEAD_START = Duration.ofMillis(1_500);

    /** A plan with larger budgets is sure to take much longer than that. */
    private static final long STEPS_OF_A_LONG_PLAN = 10_000_000;

    private final LoadedAssignment loaded;
    private final Path jar;
    private final @Nullable Path workingFolder;
    private final Crew crew;
    private Build build;
    private Evaluation.@Nullable Tested built;

    public SubmissionRunner(LoadedAssignment loaded, Sandbox sandbox, JvmOptions.Life life, Build build)
            throws IOException {
        this.loaded = loaded;
        this.build = build;
        this.jar = Files.createTempFile("arbitro-", ".jar").toAbsolutePath();
        this.workingFolder = loaded.assignment() instanceof ProjectAssignment project ? project.workingFolder() : null;
        this.crew = new Crew(() -> new Worker(
                        loaded.jdk(),
                        life,
                        sandbox,
                        List.of(jar, loaded.catalogue().folder()))
                .workingIn(workingFolder));
        jar.toFile().deleteOnExit();
    }

    /** Tests the scenarios of the plan that have no earlier facts, and returns the earlier ones with the new. */
    Evaluation evaluate(Scorecard scorecard, Provenance provenance, Map<String, ScenarioFacts> earlier)
            throws IOException, Worker.Broken, InterruptedException {
        return evaluate(scorecard, provenance, earlier, 1, soFar -> {});
    }

    /** As above, on up to so many cores. The listener hears what is known after each scenario, in their order. */
    Evaluation evaluate(
            Scorecard scorecard,
            Provenance provenance,
            Map<String, ScenarioFacts> earlier,
            int cores,
            Consumer<Evaluation.Tested> listener)
            throws IOException, Worker.Broken, InterruptedException {
        try {
            Evaluation.Tested untested = built();
            Agenda agenda = new Agenda(
                    scorecard, earlier, crew.threads(), planned -> test(planned, provenance, scorecard.policy()));
            return untested.with(agenda.workOff(
                    Math.min(cores, Crew.MOST_WORKERS),
                    headStartFor(scorecard.policy()),
                    known -> listener.accept(untested.with(known))));
        } catch (InvalidSubmission invalid) {
            return new Evaluation.Invalid(
                    String.valueOf(invalid.getMessage()), loaded.jdk().version());
        }
    }

    /** Keeps the warm workers for other code, which must be the same person's. */
    void switchTo(Build other) {
        build = other;
        built = null;
    }

    public ScenarioFacts replay(String token)
            throws InvalidSubmission, IOException, Worker.Broken, Worker.Overran, InterruptedException {
        built();
        return crew.ask(new Request.Replay(plugin(), token), REPLAY_ALLOWANCE);
    }

    /** Replays once more, in a worker that waits for a debugger. */
    public void debug(String token, Debugger debugger)
            throws InvalidSubmission, IOException, Worker.Broken, Worker.Overran, InterruptedException {
        built();
        try (Worker debugged = Worker.under(debugger, loaded.jdk()).workingIn(workingFolder)) {
            debugged.ask(new Request.Replay(plugin(), token), ALLOWANCE);
        }
    }

    @Override
    public void close() throws IOException {
        crew.close();
        Files.deleteIfExists(jar);
    }

    /** Builds the plugin if that has not been done, and returns what is known before any scenario is tested. */
    private Evaluation.Tested built() throws InvalidSubmission, IOException, InterruptedException {
        if (built == null) {
            crew.start();
            List<String> notes = build.writeTo(jar, loaded.jdk().version());
            built = new Evaluation.Tested(
                    loaded.jdk().version(), notes, Primitives.usedBy(jar, loaded.assignment()), Map.of());
        }
        return built;
    }

    private ScenarioFacts test(PlannedScenario planned, Provenance provenance, Policy policy)
            throws InvalidSubmission, Worker.Broken, InterruptedException {
        Effort effort = provenance.effort();
        try {
            return crew.ask(
                    new Request.TestScenario(
                            plugin(), planned.request(), provenance.seed(), effort, policy.staleReads()),
                    allowanceAt(effort));
        } catch (Worker.Overran overran) {
            return overran.asFacts(planned.id(), planned.scenario().description());
        }
    }

    private static Duration headStartFor(Policy policy) {
        long steps = policy.scenarios().stream()
                .mapToLong(planned -> planned.scenario().steps())
                .sum();
        return steps > STEPS_OF_A_LONG_PLAN ? Duration.ZERO : HEAD_START;
    }

    private static Duration allowanceAt(Effort effort) {
        return Duration.ofSeconds(Math.max(ALLOWANCE.toSeconds(), effort.scale(ALLOWANCE.toSeconds())));
    }

    private Request.Plugin plugin() {
        return new Request.Plugin(
                loaded.catalogue().folder().toAbsolutePath().toString(),
                loaded.assignment().id(),
                jar.toString(),
                build.digest());
    }
}
