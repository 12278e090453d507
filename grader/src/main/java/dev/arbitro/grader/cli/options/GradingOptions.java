package dev.arbitro.grader.cli.options;

import dev.arbitro.grader.grading.LoadedAssignment;
import dev.arbitro.grader.grading.Pool;
import dev.arbitro.grader.grading.Sweep;
import dev.arbitro.grader.input.WrongCall;
import dev.arbitro.grader.installation.Installation;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.result.Results;
import dev.arbitro.host.result.Effort;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that grade. */
public final class GradingOptions {
    /** Work that reports each submission that it has finished. */
    public interface Work<T> {
        T doIn(Pool pool) throws IOException, InterruptedException;
    }

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the search. Default: the course's, or 0.")
    private @Nullable Long seed;

    @Option(
            names = "--effort",
            paramLabel = "quick|normal|deep",
            description = "How long to search. Default: the course's, or normal.")
    private @Nullable Effort effort;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many workers run at a time. Default: one for each core.")
    private @Nullable Integer jobs;

    /** Takes the seed and the effort that hold where no option is given. */
    public Provenance provenance(LoadedAssignment loaded, long usualSeed, Effort usualEffort) throws IOException {
        return Installation.provenance(loaded, seed != null ? seed : usualSeed, effort != null ? effort : usualEffort);
    }

    public int jobs(int usual) {
        if (jobs != null && jobs < 1) {
            throw new WrongCall("--jobs must be at least 1, not " + jobs + ".");
        }
        return jobs != null ? jobs : usual;
    }

    /** Returns the results for each of as many seeds in a row as asked. */
    public List<Results> grade(LoadedAssignment loaded, Policy policy, List<Handin> handins, int seeds)
            throws IOException, InterruptedException {
        Provenance first = provenance(loaded, policy.seed(), policy.effort());
        List<Provenance> all = LongStream.range(0, seeds)
                .mapToObj(offset -> new Provenance(
                        null, first.grader(), first.assignmentBuild(), first.seed() + offset, first.effort()))
                .toList();
        Sweep sweep = new Sweep(loaded, policy, Installation.prepareWorkers(loaded), all);
        return showingProgress(handins.size(), pool -> sweep.gradeAll(handins, pool));
    }

    public Pool pool(Runnable afterEach) {
        return new Pool(jobs(Runtime.getRuntime().availableProcessors()), afterEach);
    }

    public <T> T showingProgress(int submissions, Work<T> work) throws IOException, InterruptedException {
        // The launcher knows whether standard error is a terminal. Java 17 does not.
        if (!Boolean.getBoolean("arbitro.terminal")) {
            return work.doIn(pool(() -> {}));
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName("Grading")
                .setInitialMax(submissions)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .continuousUpdate()
                .clearDisplayOnFinish()
                .build()) {
            return work.doIn(pool(bar::step));
        }
    }
}
