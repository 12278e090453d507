package dev.arbitro.host.worker;

import dev.arbitro.engine.Exploration;
import dev.arbitro.engine.MainClass;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.rewrite.Program;
import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.trace.Console;
import dev.arbitro.host.junit.Surroundings;
import dev.arbitro.host.junit.TestMethod;
import dev.arbitro.host.junit.Timeouts;
import dev.arbitro.host.project.Project;
import dev.arbitro.host.project.TestLibraries;
import dev.arbitro.host.project.TestSize;
import dev.arbitro.host.result.Effort;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Verdict;
import dev.arbitro.host.stage.TestStage;
import dev.arbitro.spi.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One test of a course project. A first run, in which each thread goes on until it blocks, shows how large it is, and so
 * whether it is searched, played a few times, or left to real threads.
 */
final class SizedTest {
    private static final Limits FIRST_RUN = new Limits(4_000_000, 100_000_000, 2_000);
    /** The size of all games together past which a few plays of each could use up a worker's processor time. */
    private static final long LARGEST_TO_PLAY = 30_000_000;
    /** The size of a run past which a search would get too few schedules, and its replay tokens would be too long. */
    private static final long LARGEST_TO_SEARCH = 10_000;

    private static final long STEPS_TO_SEARCH = 400_000;
    private static final long STEPS_TO_PLAY = 3_000_000;
    private static final int FEWEST_PLAYS = 3;
    private static final int MOST_PLAYS = 40;
    /** Without a second thread, schedules differ only in spurious wake-ups and random numbers. */
    private static final int SCHEDULES_OF_ONE_THREAD = 16;
    /** Tests compute more than games do, and with the accesses in them this many calls take as long as a step. */
    private static final int WORK_IN_A_STEP = 4;

    /** A token names its game in one byte. Further sets of arguments share games. */
    private static final int MOST_GAMES = 64;
    /** Another schedule may take this many times the steps of the first, as when every notification wakes all waiters. */
    private static final int SLACK = 50;

    /** Some of the sets of arguments of one of the methods that have the test's name. */
    private record Game(int method, int firstSet, int sets, String arguments) {}

    private final Project.Test test;
    private final int digest;
    private final List<TestMethod> methods;
    private final ClassLoader scheduled;
    private final Supplier<ClassLoader> live;
    private final List<Game> games = new ArrayList<>();
    /** In steps, with work at its weight here. */
    private long size = 1;
    /** The same as budgets count it. */
    private long cost = 1;

    private long sizeOfAll;
    private long steps;
    private boolean passesALimit;
    private boolean failsBySteps;
    private boolean startsThreads;

    SizedTest(
            Project.Test test,
            int digest,
            List<TestMethod> methods,
            ClassLoader scheduled,
            Supplier<ClassLoader> live) {
        this.test = test;
        this.digest = digest;
        this.methods = methods;
        this.scheduled = scheduled;
        this.live = live;
        for (int method = 0; method < methods.size(); method++) {
            measure(method, 0);
            int sets = methods.get(method).argumentSets();
            for (int set = 0; set < Math.min(sets, MOST_GAMES / methods.size()); set++) {
                if (set > 0 && !passesALimit) {
                    measure(method, set);
                }
                games.add(new Game(
                        method,
                        set,
                        sets,
                        sets > MOST_GAMES / methods.size() || (set > 0 && passesALimit)
                                ? ""
                                : methods.get(method).arguments()));
            }
        }
    }

    /** What a program with tests gets from outside: the test libraries, and the resources of this loader. */
    static Program.Host hostWith(ClassLoader loader) {
        Set<String> shared = new HashSet<>(TestLibraries.PACKAGES);
        shared.add(Timeouts.class.getPackageName());
        return new Program.Host(loader, Set.of(), shared, List.of(Timeouts.class));
    }

    ScenarioFacts test(long seed, Effort effort, boolean staleReads) {
        LoadedSubmission.Planned planned = plan(effort);
        if (passesALimit || failsBySteps) {
            ScenarioFacts real = planned.trial().runLiveOnly(seed, TestSize.ON_REAL_THREADS);
            // What fails there too is better explained by the scheduler.
            if (real.verdict() != Verdict.FAILED
                    || (passesALimit && real.findings().stream().noneMatch(finding -> finding.kind() == Kind.LIMIT))) {
                return real;
            }
        }
        ScenarioFacts facts = planned.trial().search(planned.budget().withStaleReads(staleReads), seed);
        if (passesALimit
                && facts.findings().stream()
                        .filter(Finding::costsPoints)
                        .allMatch(finding -> finding.kind() == Kind.LIMIT)) {
            return new ScenarioFacts(
                    facts.id(),
                    facts.description(),
                    facts.verdict(),
                    TestSize.UNFINISHED,
                    facts.schedules(),
                    facts.played(),
                    true,
                    facts.findings());
        }
        return isLarge() && facts.verdict() == Verdict.PASSED && !facts.needsReview()
                ? facts.saying(TestSize.played(facts.schedules()))
                : facts;
    }

    LoadedSubmission.Planned plan(Effort effort) {
        Limits limits = passesALimit
                ? FIRST_RUN
                : isLarge()
                        ? FIRST_RUN.cuttingAfter(Math.min(2 * FIRST_RUN.steps(), SLACK * size), 2 * FIRST_RUN.work())
                        : new Limits(Math.max(200_000, SLACK * steps), 50_000_000, FIRST_RUN.threads());
        List<Trial.TestCase> cases =
                games.stream().map(game -> caseOf(game, limits)).toList();
        return new LoadedSubmission.Planned(
                new Trial(test.id(), test.description(), digest, cases, false), budgetAt(effort));
    }

    private Budget budgetAt(Effort effort) {
        Budget.Aim aim = isLarge() ? Budget.Aim.PLAIN_AND_RANDOM_WALKS : Budget.Aim.PROOF;
        OptionalInt asked = methods.get(0).schedules();
        if (asked.isPresent() && !passesALimit) {
            long schedules = Math.max(1, Math.min(Integer.MAX_VALUE, effort.scale(asked.getAsInt())));
            return new Budget((int) schedules, Long.MAX_VALUE / 2, aim, 0);
        }
        if (isLarge()) {
            long plays = startsThreads && !passesALimit
                    ? Math.max(FEWEST_PLAYS, Math.min(MOST_PLAYS, effort.scale(STEPS_TO_PLAY) / size / games.size()))
                    : 1;
            return new Budget((int) plays, Long.MAX_VALUE, aim, 0);
        }
        return new Budget(
                startsThreads ? Integer.MAX_VALUE : SCHEDULES_OF_ONE_THREAD,
                effort.scale(STEPS_TO_SEARCH) * cost / size,
                aim,
                0);
    }

    private boolean isLarge() {
        return size > LARGEST_TO_SEARCH;
    }

    private void measure(int method, int set) {
        Subject subject = MainClass.ofTest(FIRST_RUN, () -> runScheduled(method, List.of(set)));
        Execution run = Exploration.plainRun(subject);
        RunResult result = run.result();
        cost = Math.max(cost, result.usage().cost());
        long own = result.usage().cost() + result.usage().work() / WORK_IN_A_STEP;
        size = Math.max(size, own);
        sizeOfAll += own * setsOf(set, methods.get(method).argumentSets()).size();
        steps = Math.max(steps, result.usage().steps());
        startsThreads |= run.threads().ofProgram().size() > 1;
        passesALimit |= sizeOfAll > LARGEST_TO_PLAY
                || result.problems().stream().anyMatch(problem -> problem.kind() == Problem.Kind.LIMIT);
        failsBySteps |=
                result.hasTimedOutBySteps() && result.problems().stream().anyMatch(Problem::error);
    }

    private Trial.TestCase caseOf(Game game, Limits limits) {
        List<Integer> sets = setsOf(game.firstSet(), game.sets());
        return new Trial.TestCase(
                MainClass.ofTest(limits, () -> runScheduled(game.method(), sets)),
                seed -> TestStage.playLive(() -> runLive(game.method(), sets), seed),
                game.arguments().isEmpty()
                        ? List.of()
                        : List.of("The test's arguments are its " + game.arguments() + "."),
                false);
    }

    private List<Integer> setsOf(int first, int all) {
        return IntStream.iterate(first, set -> set < all, set -> set + MOST_GAMES / methods.size())
                .boxed()
                .toList();
    }

    private void runScheduled(int method, List<Integer> sets) throws Throwable {
        Thread.currentThread().setContextClassLoader(scheduled);
        for (int set : sets) {
            if (!methods.get(method).run(set)) {
                Execution.current().ruleOutProof("an assumption of the test does not hold, so that it judges nothing");
            }
        }
    }

    private void runLive(int method, List<Integer> sets) throws Throwable {
        ClassLoader loader = live.get();
        Thread.currentThread().setContextClassLoader(loader);
        Console.install();
        for (int set : sets) {
            TestMethod.of(test, loader, Surroundings.LIVE).get(method).run(set);
        }
    }
}
