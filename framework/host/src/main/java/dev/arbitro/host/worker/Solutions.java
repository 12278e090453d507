package dev.arbitro.host.worker;

import dev.arbitro.host.plugin.Catalogue;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.plugin.Parts;
import dev.arbitro.host.plugin.Submission;
import dev.arbitro.host.stage.LiveRun;
import dev.arbitro.host.stage.LiveStage;
import dev.arbitro.host.stage.ScheduledStage;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A submission and the reference solution, from which a scenario takes its parts. A student's copy of an assignment has
 * no reference, so there the submission supplies every part.
 */
final class Solutions {
    private final Assignment assignment;
    private final Submission submission;
    private final Submission reference;
    private final Parts scheduled;
    private final Parts scheduledReference;

    Solutions(Catalogue catalogue, String id, Path jar) throws InvalidSubmission, IOException {
        assignment = catalogue.start(id);
        submission = Submission.load(jar, assignment);
        reference = Submission.reference(catalogue.jarOf(id), assignment);
        scheduled = submission.scheduled();
        scheduledReference = reference.scheduledUnseen();
    }

    Assignment assignment() {
        return assignment;
    }

    /** The first part that the scenario grades and the submission lacks. */
    Optional<String> missingFor(Scenario scenario) {
        return assignment.contracts().stream()
                .filter(contract -> scenario.grades(contract) && !submission.has(contract))
                .map(Class::getSimpleName)
                .findFirst();
    }

    Trial.Play playOf(Scenario scenario, Game game, long allowance) {
        return new Trial.Play(
                ScheduledStage.subject(
                        scenario, game, scheduled.onlyFor(ownIn(scenario), scheduledReference), allowance),
                seed -> LiveStage.play(
                        LiveRun.timed(), game, submission.live().onlyFor(ownIn(scenario), reference.live()), seed));
    }

    private Predicate<Class<?>> ownIn(Scenario scenario) {
        return contract -> scenario.grades(contract) || !reference.has(contract);
    }
}
