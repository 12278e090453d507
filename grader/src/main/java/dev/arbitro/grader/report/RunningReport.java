package dev.arbitro.grader.report;

import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.ScenarioResult;
import java.util.ArrayList;
import java.util.List;

/** What a student reads while the grading goes on: each verdict as it comes, and the first error in full. */
public final class RunningReport {
    private final String replayCommand;
    private final boolean showsHidden;
    private int told;
    private boolean hasToldAnError;

    /** Takes the command that replays a finding, up to the token. */
    public RunningReport(String replayCommand, boolean showsHidden) {
        this.replayCommand = replayCommand;
        this.showsHidden = showsHidden;
    }

    /** Takes all results so far, and returns the lines for those that are new. */
    public List<String> newsIn(List<ScenarioResult> soFar) {
        List<String> lines = new ArrayList<>();
        for (ScenarioResult scenario : soFar.subList(told, soFar.size())) {
            if (showsHidden || !scenario.hidden()) {
                lines.addAll(linesOf(scenario));
            }
        }
        told = soFar.size();
        return lines;
    }

    private List<String> linesOf(ScenarioResult scenario) {
        List<String> lines = new ArrayList<>();
        lines.add("%-8s %s".formatted(scenario.verdict(), Plain.line(scenario.id())));
        if (!hasToldAnError && scenario.errors().findAny().isPresent()) {
            hasToldAnError = true;
            lines.add("");
            lines.addAll(FindingReport.lines(
                    scenario.id(), Mistake.allIn(List.of(scenario)).get(0).finding(), replayCommand));
            lines.add("");
        }
        return lines;
    }
}
