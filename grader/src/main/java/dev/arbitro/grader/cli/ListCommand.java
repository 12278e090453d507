package dev.arbitro.grader.cli;

import dev.arbitro.grader.cli.options.CourseOption;
import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.policy.PlannedScenario;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.host.report.Table;
import dev.arbitro.spi.Scenario;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code grader list}. */
@Command(name = "list", description = "Lists the assignments, or the scenarios and points of one.")
final class ListCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "ASSIGNMENT")
    private @Nullable String assignment;

    @Mixin
    private CourseOption courseFile = new CourseOption();

    @Override
    public Integer call() {
        if (assignment == null) {
            assignments().lines().forEach(System.out::println);
        } else {
            LoadedAssignment loaded = Installation.load(assignment);
            scenariosOf(courseFile.policy(loaded)).lines().forEach(System.out::println);
            loaded.assignment()
                    .rubric()
                    .criteriaForAPerson()
                    .forEach(each -> System.out.println("for a person to mark: " + each));
        }
        return Exit.OK;
    }

    private static Table assignments() {
        Table table = new Table();
        Installation.ids()
                .forEach(id -> table.row(id, Installation.load(id).assignment().title()));
        return table;
    }

    private static Table scenariosOf(Policy policy) {
        Table table = new Table(1).row("scenario", "points", "mode", "games");
        for (PlannedScenario planned : policy.scenarios()) {
            Scenario scenario = planned.scenario();
            String points = planned.points().toPlainString();
            table.row(scenario.id(), points, scenario.mode().name().toLowerCase(Locale.ROOT), scenario.description());
        }
        return table;
    }
}
