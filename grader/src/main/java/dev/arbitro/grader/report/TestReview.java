package dev.arbitro.grader.report;

import dev.arbitro.grader.result.SubmissionResult;
import dev.arbitro.host.project.Project;
import dev.arbitro.host.project.TestSize;
import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.ScenarioResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells a lecturer which tests of a course project will grade poorly. */
public final class TestReview {
    private TestReview() {}

    /** Takes the results of the untouched skeleton, and of the right examples if there are any. */
    public static List<String> lines(
            List<Project.Test> tests, SubmissionResult skeleton, List<SubmissionResult> right) {
        List<SubmissionResult> measured = right.isEmpty() ? List.of(skeleton) : right;
        List<String> lines = new ArrayList<>();
        section(
                "Too large to search, so a rare error may be missed. A few threads with a few calls each find more:",
                tests,
                test -> (right.isEmpty() && test.loopsLong())
                        || measured.stream()
                                .anyMatch(result ->
                                        has(result, test, scenario -> TestSize.saysTooLarge(scenario.message()))),
                lines);
        section(
                "These measure wall time. Under the scheduler computing takes none, so they judge only sleeps and timeouts:",
                tests,
                Project.Test::measuresTime,
                lines);
        section(
                "The untouched skeleton passes these, so their points are free:",
                tests,
                test -> has(skeleton, test, ScenarioResult::isPassed),
                lines);
        if (skeleton.message() != null) {
            lines.add("The skeleton could not be graded. " + Plain.line(skeleton.message()));
        }
        lines.add(tests.size()
                + (tests.size() == 1 ? " test" : " tests")
                + (lines.isEmpty() ? ", none with a remark." : " in all."));
        if (right.isEmpty()) {
            lines.add("With a right answer in examples/, their sizes would be measured and not estimated.");
        }
        return lines;
    }

    private static void section(
            String heading, List<Project.Test> tests, Predicate<Project.Test> applies, List<String> lines) {
        List<String> named =
                tests.stream().filter(applies).map(test -> "  " + test.id()).toList();
        if (!named.isEmpty()) {
            lines.add(heading);
            lines.addAll(named);
            lines.add("");
        }
    }

    private static boolean has(SubmissionResult result, Project.Test test, Predicate<ScenarioResult> trait) {
        return result.scenarios().stream()
                .anyMatch(scenario -> scenario.id().equals(test.id()) && trait.test(scenario));
    }
}
