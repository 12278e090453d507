package dev.arbitro.benchmark.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.worker.Reply;
import dev.arbitro.host.worker.Request;
import dev.arbitro.host.worker.Wire;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The seconds that a worker takes to play a submission's scenarios, and those of them that go to finding causes. */
record DiagnosisTime(double playing, double diagnosing) {
    static DiagnosisTime of(LoadedAssignment loaded, Handin handin, List<String> scenarios)
            throws IOException, InvalidSubmission {
        Path jar = Files.createTempFile("arbitro-", ".jar");
        Path log = Files.createTempFile("arbitro-", ".log");
        Build build = Build.of(handin, loaded.assignment());
        build.writeTo(jar, loaded.jdk().version());
        Request.Plugin plugin = new Request.Plugin(
                loaded.catalogue().folder().toString(), loaded.assignment().id(), jar.toString(), build.digest());
        long start = System.nanoTime();
        Process worker = JvmOptions.command(loaded.jdk(), JvmOptions.Life.SHORT, SampledWorker.class)
                .redirectError(log.toFile())
                .start();
        try (BufferedReader replies = worker.inputReader(UTF_8)) {
            for (String scenario : scenarios) {
                Wire.send(new Request.TestScenario(plugin, scenario, 0, Effort.NORMAL, true), worker.getOutputStream());
                awaitFacts(replies);
            }
            return new DiagnosisTime(
                    (System.nanoTime() - start) / 1e9,
                    Files.readAllLines(log).stream().mapToLong(Long::parseLong).sum() / 1e9);
        } finally {
            worker.destroyForcibly().onExit().join();
            Files.delete(jar);
            Files.delete(log);
        }
    }

    /** As a share of what the worker would take without it. */
    double added() {
        return diagnosing / (playing - diagnosing);
    }

    private static void awaitFacts(BufferedReader replies) throws IOException {
        Reply reply;
        do {
            reply = Wire.read(requireNonNull(replies.readLine(), "the worker has ended"), Reply.class);
        } while (reply instanceof Reply.Pulse);
        if (!(reply instanceof Reply.Done)) {
            throw new IOException("the worker answered " + reply);
        }
    }
}
