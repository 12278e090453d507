package dev.arbitro.grader.cli;

import dev.arbitro.grader.grading.Course;
import dev.arbitro.grader.grading.Grading;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Results;
import java.util.List;
import java.util.stream.LongStream;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Option;

/** The options of the commands that grade. */
final class GradingOptions {
    @Option(names = "--seed", paramLabel = "N", description = "Seeds the search. Default: 0.")
    private long seed;

    @Option(names = "--effort", paramLabel = "quick|normal|deep", description = "How long to search. Default: normal.")
    private Effort effort = Effort.NORMAL;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Submissions graded at a time. Default: one for each core.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    /** Returns the results for each of as many seeds in a row as asked. */
    List<Results> grade(Course course, List<Handin> handins, int seeds) throws InterruptedException {
        if (jobs < 1) {
            throw new WrongCall("--jobs must be at least 1, not " + jobs + ".");
        }
        Installation.adviseOn(course.jdk());
        Grading grading = new Grading(
                course,
                LongStream.range(0, seeds).mapToObj(offset -> seed + offset).toList(),
                effort);
        // The launcher knows whether standard error is a terminal. Java 17 does not.
        if (!Boolean.getBoolean("arbitro.terminal")) {
            return grading.gradeAll(handins, jobs, () -> {});
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("Grading")
                .setInitialMax(handins.size())
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .continuousUpdate()
                .clearDisplayOnFinish()
                .build()) {
            return grading.gradeAll(handins, jobs, bar::step);
        }
    }
}
