package dev.arbitro.engine.search;

import dev.arbitro.engine.carrier.CarrierSelector;
import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.problem.BusyWaitMessage;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.run.SchedulingPoints;
import dev.arbitro.engine.run.SchedulingPoints.Extra;
import dev.arbitro.engine.run.Setup;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Strategy;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.exhaustive.DepthFirst;
import dev.arbitro.engine.search.exhaustive.PartialOrder;
import dev.arbitro.engine.search.exhaustive.StateCache;
import dev.arbitro.engine.search.probe.BusyWaitDetector;
import dev.arbitro.engine.search.replay.Recorder;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.ScheduleFollower;
import dev.arbitro.engine.search.sampling.Sampler;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Spends a budget on one program. Samples come first, because they find shallow bugs and most races at once. Then
 * two exhaustive searches each try for a proof, and what is left goes to more samples.
 */
public final class Search {
    /** However long the runs are, each way of sampling gets a turn. */
    private static final int FEWEST_SAMPLES = 5;

    private static final int FIRST_SAMPLES = 40;
    private static final int MOST_THREADS_FOR_A_PROOF = 12;
    private static final int MOST_WARNINGS = 5;

    /** The shares of what is left that the two exhaustive searches may use. */
    private static final double PARTIAL_ORDER_SHARE = 0.1;

    private static final double STATE_CACHE_SHARE = 0.7;

    /** What a search found: the first counterexample for each problem. */
    public record Result(Coverage coverage, List<Counterexample> counterexamples) {}

    private final Subject subject;
    private final Budget budget;
    private final long seed;

    /** The key of the only problem that counts, or null if all do. */
    private final @Nullable String wanted;

    private final Sampler sampler;
    private final BusyWaitDetector busyWaits;
    private final Map<String, Counterexample> counterexamples = new LinkedHashMap<>();
    private SchedulingPoints points = SchedulingPoints.NONE;
    private @Nullable String proofObstacle;
    private int schedules;
    private int lastSchedule;
    private long steps;
    private int mostThreads;
    private boolean judged;
    private long longestCut = -1;
    private boolean endless;
    private boolean drawsItsInput;
    private boolean wrong;

    private Search(Subject subject, Budget budget, long seed, @Nullable String wanted) {
        this.subject = subject;
        this.budget = budget;
        this.seed = seed;
        this.wanted = wanted;
        this.sampler = new Sampler(seed, budget.aim() == Budget.Aim.PROOF);
        this.busyWaits = new BusyWaitDetector(subject);
        this.lastSchedule = budget.schedules();
    }

    public static Result of(Subject subject, Budget budget, long seed) {
        return CarrierSelector.search(() -> new Search(subject, budget, seed, null).spendBudget());
    }

    /** Looks for the problem with this key alone. It goes on past other errors, and stops at the first run to show it. */
    public static Optional<Counterexample> forProblem(Subject subject, Budget budget, long seed, String key) {
        return CarrierSelector.search(() -> new Search(subject, budget, seed, key).spendBudget())
                .counterexamples()
                .stream()
                .findFirst();
    }

    private Result spendBudget() {
        boolean covered = false;
        switch (budget.aim()) {
            case RANDOM_WALKS -> walk();
            case PLAIN_AND_RANDOM_WALKS -> {
                Execution plain = subject.run(new Setup(points, 0), new ScheduleFollower(Schedule.PLAIN));
                account(plain, () -> Schedule.PLAIN);
                lastSchedule += plain.result().ending() == RunResult.Ending.RETRY ? 1 : 0;
                walk();
            }
            case SAMPLES -> sample(budget.schedules(), budget.steps());
            case PROOF -> covered = prove();
        }

        boolean proved = covered && proofObstacle == null && !hasRaces() && !hasErrors();
        return new Result(
                new Coverage(schedules, steps, proved, proofObstacle, judged, longestCut, endless),
                counterexamples.values().stream()
                        .filter(found -> !hasNeedlessExcuse(found.problem()))
                        .toList());
    }

    /** Whether the same warning has also shown with no long wait that timed out. */
    private boolean hasNeedlessExcuse(Problem problem) {
        return problem.excused()
                && counterexamples.containsKey(problem.asWarning().key());
    }

    /** Returns whether an exhaustive search went through its whole tree. */
    private boolean prove() {
        sample(Math.min(FIRST_SAMPLES, budget.schedules() / 4 + 1), budget.steps());
        boolean covered =
                exhaust(PartialOrder::new, PARTIAL_ORDER_SHARE) || exhaust(StateCache::new, STATE_CACHE_SHARE);
        if (!covered || proofObstacle != null || (budget.allows(Hazard.STALE_READ) && hasRaces())) {
            // A program that is known to be wrong gets no more samples than one that is too large to prove.
            long ownShare = (long) (budget.steps() * (1 - PARTIAL_ORDER_SHARE) * (1 - STATE_CACHE_SHARE));
            sample(budget.schedules(), wrong ? Math.min(budget.steps(), steps + ownShare) : budget.steps());
        }
        return covered;
    }

    private boolean hasRaces() {
        return counterexamples.values().stream()
                .anyMatch(found -> found.problem().kind() == Problem.Kind.RACE);
    }

    private boolean hasErrors() {
        return counterexamples.values().stream()
                .anyMatch(found -> found.problem().error());
    }

    private void walk() {
        while (schedules < lastSchedule) {
            Schedule schedule = Schedule.randomWalk(Hash.of(seed, schedules), points);
            Execution run = subject.run(new Setup(points, schedule.seed()), new ScheduleFollower(schedule));
            account(run, () -> schedule);
            // There may be only one walk, so one that judges nothing must not count.
            if (run.result().ending() == RunResult.Ending.RETRY) {
                lastSchedule++;
            }
        }
    }

    private void sample(int scheduleLimit, long stepLimit) {
        while (schedules < Math.min(scheduleLimit, lastSchedule) && (schedules < FEWEST_SAMPLES || steps < stepLimit)) {
            // An error that needs no stale read is easier to follow, so those get the first samples.
            boolean stale = budget.allows(Hazard.STALE_READ)
                    && points.hasRacySites()
                    && !wrong
                    && schedules >= FIRST_SAMPLES / 2
                    && schedules % 3 == 0;
            Execution run = execute(
                    sampler.next(),
                    new Setup(stale ? points.with(Extra.STALE_READS) : points, Hash.of(seed, schedules)));
            steps -= sampler.ended(run);
        }
    }

    /** Returns whether the search went through its whole tree. New scheduling points add steps, so the tree starts again. */
    private boolean exhaust(Supplier<DepthFirst> search, double share) {
        long scheduleLimit = schedules + (long) (share * (budget.schedules() - schedules));
        long stepLimit = steps + (long) (share * (budget.steps() - steps));
        DepthFirst tree = search.get();
        while (isSmall()
                && !drawsItsInput
                && !wrong
                && schedules < Math.min(scheduleLimit, lastSchedule)
                && steps < stepLimit) {
            SchedulingPoints before = points;
            Execution run = execute(tree, new Setup(points, seed));
            if (points != before) {
                tree = search.get();
            } else if (!tree.advance(run)) {
                return tree.isComplete();
            }
        }
        return false;
    }

    private boolean isSmall() {
        return mostThreads <= MOST_THREADS_FOR_A_PROOF && sampler.longestUsualRun() < DepthFirst.MOST_DECISIONS;
    }

    private Execution execute(Strategy strategy, Setup setup) {
        Recorder recorder = new Recorder(busyWaits.watch(Sparing.of(budget.spared(), strategy)));
        Execution run = subject.run(setup, recorder);
        account(run, () -> recorder.schedule(setup));
        if (isNew(BusyWaitMessage.KEY)) {
            busyWaits.examine(run, () -> recorder.schedule(setup)).ifPresent(this::showBusyWait);
        }
        return run;
    }

    private void showBusyWait(Schedule schedule) {
        collect(schedule.follow(subject, BusyWaitMessage.KEY), () -> schedule);
    }

    private void account(Execution run, Supplier<Schedule> followed) {
        RunResult result = run.result();
        schedules++;
        steps += result.usage().cost();
        points = result.points().without(Extra.STALE_READS);
        judged |= result.isJudgingOver();
        endless |= result.isEndless();
        // An exhaustive search keeps one seed, and would spend the budget on a single input.
        drawsItsInput |= result.inputSize() > 0 && result.proofObstacle() != null;
        if (result.ending() == RunResult.Ending.EARLY) {
            longestCut = Math.max(longestCut, result.usage().steps());
        }
        proofObstacle = proofObstacle != null ? proofObstacle : result.proofObstacle();
        mostThreads = Math.max(mostThreads, run.threads().all().size());
        collect(result, followed);
    }

    private void collect(RunResult result, Supplier<Schedule> followed) {
        for (Problem problem : result.problems()) {
            if (isNew(problem.key()) && (problem.error() || !isOneWarningTooMany(problem))) {
                counterexamples.put(problem.key(), new Counterexample(problem, followed.get(), result));
                wrong |= problem.error() && !problem.isLeftover();
                stopSoonAfter(problem, result);
            }
        }
    }

    private boolean isNew(String key) {
        return !counterexamples.containsKey(key) && (wanted == null || wanted.equals(key));
    }

    private boolean isOneWarningTooMany(Problem warning) {
        return counterexamples.values().stream()
                        .filter(found -> found.problem().kind() == warning.kind())
                        .count()
                >= MOST_WARNINGS;
    }

    /** An error that the game survives, as a referee's may be, does not shorten the search for other ones. */
    private void stopSoonAfter(Problem problem, RunResult result) {
        if (wanted != null) {
            lastSchedule = schedules;
        } else if (problem.error() && !problem.isLeftover() && result.ending() == RunResult.Ending.FAILED) {
            int more = switch (problem.kind()) {
                case LIMIT, FORBIDDEN, UNMODELLED -> 0;
                default -> budget.samplesAfterFailure();
            };
            lastSchedule = Math.min(lastSchedule, schedules + more);
        }
    }
}
