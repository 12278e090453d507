package dev.arbitro.grader.export;

import dev.arbitro.grader.gradebook.Gradebook;
import dev.arbitro.grader.report.SubmissionReport;
import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.report.FindingReport;
import dev.arbitro.host.result.ScenarioResult;
import java.util.List;

/** Reports for where students read them, with no path of the grading machine. */
final class StudentText {
    private StudentText() {}

    static List<String> reportOn(SubmissionResult disclosed, Gradebook book) {
        return SubmissionReport.lines(disclosed, replayCommand(book));
    }

    static String detailsOf(ScenarioResult scenario, Gradebook book) {
        return String.join("\n", SubmissionReport.lines(scenario, token -> replayCommand(book) + " " + token));
    }

    /** The command as it works from the student's own folder. */
    static String replayCommand(Gradebook book) {
        return FindingReport.replayCommand(book.results().assignment(), ".");
    }
}
