package dev.arbitro.grader.cli;

import dev.arbitro.grader.cli.options.DeliveryOptions;
import dev.arbitro.grader.cli.options.PaperworkOptions;
import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.sitting.Delivery;
import dev.arbitro.grader.sitting.Sitting;
import dev.arbitro.grader.store.Batch;
import dev.arbitro.grader.store.Paperwork;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.host.result.Provenance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code grader rescore}. */
@Command(
        name = "rescore",
        aliases = "export",
        description =
                "Works out a folder's grades again from its runs, and exports them. Files that are not given stay as they were.")
final class RescoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The --out of grader grade.")
    private Path out = Path.of("");

    @Mixin
    private PaperworkOptions files = new PaperworkOptions();

    @Mixin
    private DeliveryOptions outputs = new DeliveryOptions();

    @Override
    public Integer call() throws IOException {
        Course course = Sitting.courseOf(out);
        Paperwork newer = files.read();
        try (ResultsFolder folder = Sitting.open(out, course, false)) {
            Batch batch = folder.batch();
            Paperwork paperwork = batch.paperwork().updatedBy(newer);
            Policy policy = Sitting.policyOf(paperwork, course);
            requireSameRuns(batch, course, policy);
            Delivery delivery = outputs.prepare(paperwork);
            Sitting sitting = new Sitting(course, policy, folder);
            return Exit.of(
                    sitting.publish(batch.with(paperwork), folder.appeals(), delivery, delivery::show), delivery);
        }
    }

    private static void requireSameRuns(Batch batch, Course course, Policy policy) throws IOException {
        Provenance then = batch.provenance();
        if (!then.equals(Installation.provenance(course, then.seed(), then.effort()))) {
            Installation.note(
                    "the runs are those of another version of the grader or the assignment. grader grade renews them.");
        }
        Policy before = Sitting.policyOf(batch.paperwork(), course);
        boolean otherSeed = policy.seed() != before.seed() && policy.seed() != then.seed();
        boolean otherEffort = policy.effort() != before.effort() && policy.effort() != then.effort();
        if (otherSeed || otherEffort || policy.java() != before.java()) {
            throw new WrongCall("The course file changes " + (otherSeed ? "seed" : otherEffort ? "effort" : "java")
                    + ", so this needs a new run. Give it to grader grade.");
        }
    }
}
