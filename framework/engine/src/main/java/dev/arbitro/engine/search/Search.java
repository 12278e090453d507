package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Conductor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Knowledge;
import dev.arbitro.engine.scheduler.Ledger;
import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.scheduler.Setup;
import dev.arbitro.engine.scheduler.Strategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** A problem, and a schedule that shows it on an input of so many items. */
    public record Witness(Problem problem, Schedule schedule, int inputSize) {}

    /**
     * What a search found.
     *
     * @param proved whether every schedule was covered, with no error and no data race
     * @param doubt what rules out a proof whatever the budget, or null
     * @param closed whether any run got as far as {@link Execution#close}
     * @param adjourned whether any was {@link Execution#adjourn ended early}
     */
    public record Result(
            int schedules,
            long steps,
            boolean proved,
            @Nullable String doubt,
            boolean closed,
            boolean adjourned,
            List<Witness> witnesses) {}

    private final Subject subject;
    private final Budget budget;
    private final long seed;
    private final Sampler sampler;
    private final Map<String, Witness> witnesses = new LinkedHashMap<>();
    private Knowledge knowledge = Knowledge.NONE;
    private @Nullable String doubt;
    private int schedules;
    private int lastSchedule;
    private long steps;
    private boolean small = true;
    private boolean closed;
    private boolean adjourned;
    private boolean wrong;

    private Search(Subject subject, Budget budget, long seed) {
        this.subject = subject;
        this.budget = budget;
        this.seed = seed;
        this.sampler = new Sampler(seed);
        this.lastSchedule = budget.schedules();
    }

    public static Result run(Subject subject, Budget budget, long seed) {
        return Conductor.conduct(() -> new Search(subject, budget, seed).run());
    }

    private Result run() {
        boolean covered = false;
        switch (budget.aim()) {
            case PLAYS -> play();
            case SAMPLES -> sample(budget.schedules(), budget.steps());
            case PROOF -> covered = prove();
        }
        boolean races = witnesses.values().stream()
                .anyMatch(witness -> witness.problem().kind() == Problem.Kind.RACE);
        return new Result(
                schedules,
                steps,
                covered && doubt == null && !races && !wrong,
                doubt,
                closed,
                adjourned,
                List.copyOf(witnesses.values()));
    }

    /** Returns whether an exhaustive search went through its whole tree. */
    private boolean prove() {
        sample(Math.min(FIRST_SAMPLES, budget.schedules() / 4 + 1), budget.steps());
        boolean covered =
                exhaust(PartialOrder::new, PARTIAL_ORDER_SHARE) || exhaust(StateCache::new, STATE_CACHE_SHARE);
        if (!covered || doubt != null) {
            // A program that is known to be wrong gets no more samples than one that is too large to prove.
            long ownShare = (long) (budget.steps() * (1 - PARTIAL_ORDER_SHARE) * (1 - STATE_CACHE_SHARE));
            sample(budget.schedules(), wrong ? Math.min(budget.steps(), steps + ownShare) : budget.steps());
        }
        return covered;
    }

    private void play() {
        while (schedules < lastSchedule) {
            Schedule schedule = Schedule.drifting(Hash.of(seed, schedules), knowledge);
            Setup setup = new Setup(subject.limits(), knowledge, schedule.seed());
            account(subject.run(setup, new Script(schedule)), () -> schedule);
            // The run in which the engine learns this is cut short, and judges nothing.
            if (knowledge.has(Knowledge.OBSERVES_WAITERS) && !setup.knowledge().has(Knowledge.OBSERVES_WAITERS)) {
                lastSchedule++;
            }
        }
    }

    private void sample(int scheduleLimit, long stepLimit) {
        while (schedules < Math.min(scheduleLimit, lastSchedule) && (schedules < FEWEST_SAMPLES || steps < stepLimit)) {
            execute(sampler.next(), Hash.of(seed, schedules));
        }
    }

    /** Returns whether the search went through its whole tree. A new race adds steps, so the tree starts again. */
    private boolean exhaust(Supplier<DepthFirst> search, double share) {
        long scheduleLimit = schedules + (long) (share * (budget.schedules() - schedules));
        long stepLimit = steps + (long) (share * (budget.steps() - steps));
        DepthFirst tree = search.get();
        while (small && !wrong && schedules < scheduleLimit && steps < stepLimit) {
            Knowledge before = knowledge;
            Execution run = execute(tree, seed);
            if (knowledge != before) {
                tree = search.get();
            } else if (!tree.advance(run)) {
                return tree.isComplete();
            }
        }
        return false;
    }

    private Execution execute(Strategy strategy, long programSeed) {
        Setup setup = new Setup(subject.limits(), knowledge, programSeed);
        Recorder recorder = new Recorder(strategy);
        Execution run = subject.run(setup, recorder);
        account(run, () -> recorder.schedule(setup));
        return run;
    }

    private void account(Execution run, Supplier<Schedule> followed) {
        Ledger ledger = run.ledger();
        schedules++;
        steps += ledger.cost();
        knowledge = ledger.learned();
        closed |= ledger.isClosed();
        adjourned |= ledger.isAdjourned();
        doubt = doubt != null ? doubt : ledger.doubt();
        small &= run.threads().all().size() <= MOST_THREADS_FOR_A_PROOF && ledger.steps() < DepthFirst.MOST_DECISIONS;
        for (Problem problem : ledger.problems()) {
            if (!witnesses.containsKey(problem.key()) && (problem.error() || !isOneWarningTooMany(problem))) {
                witnesses.put(problem.key(), new Witness(problem, followed.get(), ledger.inputSize()));
                wrong |= problem.error();
                stopSoonAfter(problem, ledger);
            }
        }
    }

    private boolean isOneWarningTooMany(Problem warning) {
        return witnesses.values().stream()
                        .filter(witness -> witness.problem().kind() == warning.kind())
                        .count()
                >= MOST_WARNINGS;
    }

    /** An error that the run survives, as a referee's may be, does not shorten the search for other ones. */
    private void stopSoonAfter(Problem problem, Ledger ledger) {
        if (problem.error() && ledger.hasFailed()) {
            int more = switch (problem.kind()) {
                case LIMIT, FORBIDDEN, UNMODELLED -> 0;
                default -> budget.samplesAfterFailure();
            };
            lastSchedule = Math.min(lastSchedule, schedules + more);
        }
    }
}
