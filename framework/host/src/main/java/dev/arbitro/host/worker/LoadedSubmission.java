package dev.arbitro.host.worker;

import dev.arbitro.engine.search.Budget;
import dev.arbitro.host.plugin.Catalogue;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.project.ProjectAssignment;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Scenario;
import java.io.IOException;
import java.nio.file.Path;

/** A submission in a worker. It stays loaded between its scenarios, and so does the JIT's work. */
sealed interface LoadedSubmission permits PluginSubmission, ProjectSubmission {

    static LoadedSubmission of(Request.Plugin plugin, Catalogue catalogue, Assignment assignment)
            throws InvalidSubmission, IOException {
        Path jar = Path.of(plugin.jar());
        return assignment instanceof ProjectAssignment project
                ? new ProjectSubmission(project, jar, plugin.digest())
                : new PluginSubmission(new Solutions(catalogue, assignment, jar), plugin.digest());
    }

    Assignment assignment();

    ScenarioFacts test(Scenario scenario, Request.TestScenario request);

    /** A token does not say at which effort its finding was found, so this is at the deepest. */
    Planned forReplay(Scenario scenario);

    /** A trial, and what its search may spend. */
    record Planned(Trial trial, Budget budget) {}
}
