package dev.arbitro.grader.grading;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.policy.Planned;
import dev.arbitro.grader.store.Run;
import dev.arbitro.host.launch.Debugger;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Sandbox;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.Primitives;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Provenance;
import dev.arbitro.host.result.ScenarioResult;
import dev.arbitro.host.worker.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The plugin jar and the worker of one submission. Both end with it, so no submission can affect another. */
public final class Workbench implements AutoCloseable {
    /** The processor time for one scenario at normal effort: some ten times what the slowest JDK needs. */
    private static final Duration ALLOWANCE = Duration.ofMinutes(3);

    private final Course course;
    private final Build build;
    private final Path jar;
    private final Worker worker;
    private @Nullable Run built;

    public Workbench(Course course, Sandbox sandbox, JvmOptions.Life life, Build build) throws IOException {
        this.course = course;
        this.build = build;
        this.jar = Files.createTempFile("arbitro-", ".jar").toAbsolutePath();
        this.worker = new Worker(
                course.jdk(), life, sandbox, List.of(jar, course.catalogue().folder()));
        jar.toFile().deleteOnExit();
    }

    /** Plays those scenarios of the plan that have not been played, and returns all. */
    Run run(Scorecard scorecard, Provenance provenance, Map<String, ScenarioResult> earlier)
            throws IOException, Worker.Broken, InterruptedException {
        try {
            Run facts = built();
            Map<String, ScenarioResult> played = new TreeMap<>(earlier);
            for (Optional<Planned> next = scorecard.next(played); next.isPresent(); next = scorecard.next(played)) {
                played.put(next.get().request(), play(next.get(), provenance));
            }
            return new Run(null, facts.jdk(), facts.notes(), facts.primitives(), played);
        } catch (InvalidSubmission invalid) {
            return new Run(String.valueOf(invalid.getMessage()), course.jdk().version(), List.of(), Map.of(), Map.of());
        }
    }

    public ScenarioResult replay(String token)
            throws InvalidSubmission, IOException, Worker.Broken, Worker.Overran, InterruptedException {
        built();
        return worker.ask(new Request.Replay(plugin(), token), ALLOWANCE);
    }

    /** Replays once more, in a worker that waits for a debugger. */
    public void debug(String token, Debugger debugger)
            throws InvalidSubmission, IOException, Worker.Broken, Worker.Overran, InterruptedException {
        built();
        try (Worker debugged = Worker.under(debugger, course.jdk())) {
            debugged.ask(new Request.Replay(plugin(), token), ALLOWANCE);
        }
    }

    @Override
    public void close() throws IOException {
        worker.close();
        Files.deleteIfExists(jar);
    }

    /** Builds the plugin if that has not been done, and returns what is known before anything is played. */
    private Run built() throws InvalidSubmission, IOException {
        if (built == null) {
            worker.start();
            int jdk = course.jdk().version();
            List<String> notes = build.writeTo(jar, jdk);
            built = new Run(null, jdk, notes, Primitives.usedBy(jar, course.assignment()), Map.of());
        }
        return built;
    }

    private ScenarioResult play(Planned planned, Provenance provenance)
            throws InvalidSubmission, Worker.Broken, InterruptedException {
        Effort effort = provenance.effort();
        try {
            return worker.ask(
                    new Request.Play(plugin(), planned.request(), provenance.seed(), effort),
                    Duration.ofSeconds(Math.max(ALLOWANCE.toSeconds(), effort.scale(ALLOWANCE.toSeconds()))));
        } catch (Worker.Overran overran) {
            return overran.asResult(planned.id(), planned.scenario().description());
        }
    }

    private Request.Plugin plugin() {
        return new Request.Plugin(
                course.catalogue().folder().toAbsolutePath().toString(),
                course.assignment().id(),
                jar.toString(),
                build.digest());
    }
}
