package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.carrier.CarrierSelector;
import dev.arbitro.engine.model.mutex.WaitSet;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.search.Hazard;
import dev.arbitro.engine.search.Search;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.Schedule.Turn;
import dev.arbitro.engine.search.sampling.Sampler;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Repeats a failing run with one thing changed. Up to that change, the events of both runs have the same positions. */
final class Experiments {
    private static final int OTHER_SCHEDULES = 20;

    /** A changed run is given up once it has twice the picks of the failing one, and these. */
    private static final int SPARE_PICKS = 100;

    private static final Budget SAMPLES =
            new Budget(60, 20_000, Budget.Aim.SAMPLES, 0).sparing(Set.of(Hazard.values()));

    private record Outcome(Rerun run, Evidence evidence) {}

    private final Subject subject;
    private final Schedule schedule;
    private final Problem problem;
    private final Outcome failing;
    private final Schedule explicit;

    Experiments(Subject subject, Schedule schedule, Problem problem) {
        this.subject = subject;
        this.schedule = schedule;
        this.problem = problem;
        this.failing = watch(() -> new Rerun(schedule, Integer.MAX_VALUE));
        this.explicit = failing.run().decided(schedule.setup(problem.key()));
    }

    Evidence failing() {
        return failing.evidence();
    }

    Picks picks() {
        return failing.run().picks();
    }

    /** Whether any error shows, since a small change can turn one into another. */
    boolean failsWith(List<Turn> turns) {
        return CarrierSelector.search(() -> subject.run(explicit.setup(problem.key()), rerunOf(turns)))
                .result()
                .problems()
                .stream()
                .anyMatch(Problem::error);
    }

    Evidence evidenceWith(List<Turn> turns) {
        return watch(() -> rerunOf(turns)).evidence();
    }

    /** Wakes a thread that waits on a monitor or a condition when the failing run is at its end. */
    Evidence wakingAtTheEnd(int thread) {
        return watch(() -> rerunOf(explicit.turns()).waking(thread, picks().size()))
                .evidence();
    }

    boolean isMendedByWakingAll() {
        Subject mended = new Subject(subject.limits(), subject.timing(), () -> {
            WaitSet.wakeAllFromNowOn();
            subject.harness().run();
        });
        return CarrierSelector.search(() -> schedule.follow(mended, problem.key()))
                                .problem(problem.key())
                        == null
                && Search.forProblem(mended, SAMPLES, schedule.seed(), problem.key())
                        .isEmpty();
    }

    /** A line that throws only on some schedules may be the victim of a mistake elsewhere. */
    boolean throwsOnAnySchedule() {
        Sampler sampler = new Sampler(schedule.seed(), false);
        return CarrierSelector.search(
                () -> IntStream.range(0, OTHER_SCHEDULES).allMatch(each -> throwsInNext(sampler)));
    }

    private boolean throwsInNext(Sampler sampler) {
        Execution run = subject.run(schedule.setup(problem.key()), sampler.next());
        sampler.ended(run);
        Problem thrown = run.result().problem(problem.key());
        return thrown != null && Objects.equals(thrown.place(), problem.place());
    }

    private Rerun rerunOf(List<Turn> turns) {
        return new Rerun(explicit.withTurns(turns), 2 * picks().size() + SPARE_PICKS);
    }

    private Outcome watch(Supplier<Rerun> reruns) {
        return CarrierSelector.search(() -> {
            Rerun run = reruns.get();
            Witness witness = new Witness(() -> run.picks().size() - 1);
            subject.trace(schedule.setup(problem.key()), run, witness);
            return new Outcome(run, witness.evidence());
        });
    }
}
