package dev.arbitro.grader.cli;

import dev.arbitro.grader.report.Table;
import dev.arbitro.host.plugin.Catalogue;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Scenario;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code grader list}. */
@Command(name = "list", description = "Lists the assignments, or the scenarios and points of one.")
final class ListCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "ASSIGNMENT")
    private @Nullable String assignment;

    @Override
    public Integer call() {
        if (assignment == null) {
            assignments().lines().forEach(System.out::println);
        } else {
            Assignment listed = Installation.course(assignment).assignment();
            scenariosOf(listed).lines().forEach(System.out::println);
            listed.rubric().criteriaForAPerson().forEach(each -> System.out.println("for a person to mark: " + each));
        }
        return Exit.OK;
    }

    private static Table assignments() {
        Catalogue catalogue = Installation.catalogue();
        Table table = new Table();
        catalogue.ids().forEach(id -> table.row(id, catalogue.start(id).title()));
        return table;
    }

    private static Table scenariosOf(Assignment assignment) {
        Table table = new Table(1).row("scenario", "points", "mode", "games");
        for (Scenario scenario : assignment.scenarios()) {
            String points = Integer.toString(assignment.rubric().pointsOf(scenario.id()));
            table.row(scenario.id(), points, scenario.mode().name().toLowerCase(Locale.ROOT), scenario.description());
        }
        return table;
    }
}
