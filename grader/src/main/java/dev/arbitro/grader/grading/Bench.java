package dev.arbitro.grader.grading;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.grader.store.Evaluation;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Sandbox;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.result.ScenarioFacts;
import java.io.IOException;
import java.util.Map;

/** Grades many versions of an author's own code, and keeps nothing. */
public final class Bench implements AutoCloseable {
    /** The facts by scenario, and what they earn. */
    public record Graded(Map<String, ScenarioFacts> facts, SubmissionResult result) {}

    private final Runners runners;
    private final Scorecard scorecard;
    private final Provenance provenance;

    public Bench(LoadedAssignment loaded, Policy policy, Sandbox sandbox, Provenance provenance) {
        this.runners = Runners.keptWarm(loaded, sandbox);
        this.scorecard = new Scorecard(loaded.assignment(), policy);
        this.provenance = provenance;
    }

    /** Gives the code a worker until the seat is closed. */
    public Seat seat(Build build) throws IOException {
        return new Seat(runners.lease(build, JvmOptions.Life.LONG));
    }

    @Override
    public void close() throws IOException {
        runners.close();
    }

    /** One version in one worker. */
    public final class Seat implements AutoCloseable {
        private final Runners.Lease lease;

        private Seat(Runners.Lease lease) {
            this.lease = lease;
        }

        /** Plays only the scenarios for which no facts are given. */
        public Graded grade(Map<String, ScenarioFacts> given) throws IOException, Worker.Broken, InterruptedException {
            Evaluation evaluation = lease.runner.evaluate(scorecard, provenance, given);
            return new Graded(
                    evaluation instanceof Evaluation.Tested tested ? tested.scenarios() : Map.of(),
                    scorecard.of("", evaluation, provenance));
        }

        @Override
        public void close() throws IOException {
            lease.close();
        }
    }
}
