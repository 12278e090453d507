package dev.arbitro.grader.grading;

import static java.util.Objects.requireNonNull;

import dev.arbitro.grader.intake.Build;
import dev.arbitro.grader.intake.Code;
import dev.arbitro.grader.intake.Handin;
import dev.arbitro.grader.intake.Part;
import dev.arbitro.grader.intake.SelectedCode;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.grader.result.Provenance;
import dev.arbitro.grader.result.Results;
import dev.arbitro.grader.store.Batch;
import dev.arbitro.grader.store.CourseFiles;
import dev.arbitro.grader.store.Entry;
import dev.arbitro.grader.store.Evaluation;
import dev.arbitro.grader.store.GradingOutcome;
import dev.arbitro.grader.store.ResultsFolder;
import dev.arbitro.host.launch.JvmOptions;
import dev.arbitro.host.launch.Worker;
import dev.arbitro.host.plugin.InvalidSubmission;
import dev.arbitro.host.project.ProjectAssignment;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.ScenarioResult;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Grades submissions into a results folder, and tests only what the folder does not hold yet. An {@link IOException}
 * from here means that the folder cannot be written, so going on would only waste the work.
 */
public final class Grading {
    /** Follows the grading of a submission. */
    public interface Listener {
        Listener NONE = soFar -> {};

        /** Takes the results so far, in the order of the plan. It may throw {@link Abandoned}. */
        void scenarioEnded(List<ScenarioResult> soFar);
    }

    /** Nobody wants the rest of a grading. */
    public static final class Abandoned extends RuntimeException {}

    private final LoadedAssignment loaded;
    private final Runners runners;
    private final Listener listener;
    private final Scorecard scorecard;
    private final ResultsFolder folder;
    private final AtomicInteger ran = new AtomicInteger();

    public Grading(Runners runners, Policy policy, ResultsFolder folder, Listener listener) {
        this.loaded = runners.loaded();
        this.runners = runners;
        this.listener = listener;
        this.scorecard = new Scorecard(loaded.assignment(), policy);
        this.folder = folder;
    }

    public Batch gradeAll(List<Handin> handins, Provenance provenance, CourseFiles courseFiles, Pool pool)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        int coresForEach = Math.max(1, pool.jobs() / Math.max(1, handins.size()));
        List<Entry> entries = pool.map(handins, handin -> grade(handin, provenance, 0, coresForEach));
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        return new Batch(
                provenance,
                courseFiles,
                entries,
                new Results.Timing(
                        millis, loaded.jdk().version(), runners.sandbox().toString(), ran.get()),
                true);
    }

    /** A round other than 0 is an appeal's, which shares no evaluation with the class or with another appeal. */
    public Entry grade(Handin handin, Provenance provenance, int round) throws IOException, InterruptedException {
        return grade(handin, provenance, round, 1);
    }

    private Entry grade(Handin handin, Provenance provenance, int round, int cores)
            throws IOException, InterruptedException {
        SelectedCode selected;
        try {
            selected = SelectedCode.of(handin, Part.allOf(loaded.assignment()));
        } catch (InvalidSubmission invalid) {
            return entryOf(
                    handin,
                    handin.notes(),
                    List.of(),
                    new GradingOutcome.Unreadable(provenance, String.valueOf(invalid.getMessage())));
        } catch (IOException | RuntimeException | OutOfMemoryError fault) {
            return entryOf(
                    handin, handin.notes(), List.of(), faultOf(provenance, "its files cannot be read: " + fault));
        }
        GradingOutcome outcome = evaluate(selected.code(), provenance.of(folder.keep(selected.code())), round, cores);
        return entryOf(handin, selected.notes(), selected.doubts(), outcome);
    }

    /** Grades code that the folder already holds. */
    public GradingOutcome gradeKept(Provenance provenance, int round) throws IOException, InterruptedException {
        return evaluate(folder.code(requireNonNull(provenance.sha256())), provenance, round, 1);
    }

    static GradingOutcome.Fault faultOf(Provenance provenance, Object fault) {
        Object cause = fault instanceof Worker.Broken || fault instanceof IOException
                ? ((Exception) fault).getMessage()
                : fault;
        return new GradingOutcome.Fault(provenance, "The grader failed, which is not the submission's fault: " + cause);
    }

    private GradingOutcome evaluate(Code code, Provenance provenance, int round, int cores)
            throws IOException, InterruptedException {
        int release = scorecard.policy().java();
        String key = DigestUtils.sha256Hex(Stream.of(
                        provenance.sha256(),
                        provenance.grader(),
                        // Each test of a course project has its own revision in the name of its facts.
                        loaded.assignment() instanceof ProjectAssignment course
                                ? course.project().basis()
                                : provenance.assignmentBuild(),
                        provenance.seed(),
                        provenance.effort(),
                        release,
                        scorecard.policy().staleReads(),
                        round)
                .map(String::valueOf)
                .collect(Collectors.joining(" ")));
        Optional<Evaluation> earlier = folder.evaluation(key);
        if (earlier.filter(this::isEnough).isEmpty()) {
            ran.incrementAndGet();
            JvmOptions.Life life = provenance.effort() == Effort.DEEP ? JvmOptions.Life.LONG : JvmOptions.Life.SHORT;
            Map<String, ScenarioFacts> known =
                    earlier.orElse(null) instanceof Evaluation.Tested tested ? tested.scenarios() : Map.of();
            Evaluation evaluation;
            try (Runners.Lease lease = runners.lease(new Build(code, loaded.assignment(), release), life)) {
                evaluation = lease.runner.evaluate(
                        scorecard, provenance, known, cores, soFar -> listener.scenarioEnded(scorecard.soFar(soFar)));
            } catch (Abandoned abandoned) {
                throw abandoned;
            } catch (Worker.Broken | IOException | RuntimeException fault) {
                return faultOf(provenance, fault);
            }
            folder.keep(key, evaluation);
        }
        return new GradingOutcome.Evaluated(provenance, key);
    }

    private boolean isEnough(Evaluation evaluation) {
        return evaluation instanceof Evaluation.Tested tested
                ? scorecard.next(tested.scenarios()).isEmpty()
                : evaluation.jdk() == loaded.jdk().version();
    }

    private static Entry entryOf(Handin handin, List<String> notes, List<String> doubts, GradingOutcome outcome) {
        return new Entry(handin.id(), handin.location(), handin.origin(), notes, doubts, outcome);
    }
}
