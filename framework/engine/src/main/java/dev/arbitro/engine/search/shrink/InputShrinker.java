package dev.arbitro.engine.search.shrink;

import dev.arbitro.engine.run.Selection;
import dev.arbitro.engine.run.Setup;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Strategy;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.Counterexample;
import dev.arbitro.engine.search.replay.Recorder;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.ScheduleFollower;
import dev.arbitro.engine.search.sampling.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Leaves out ever shorter stretches of a run's input for as long as the run still shows its problem. */
final class InputShrinker {
    /** What one shrinking may spend, in the steps that budgets count. */
    private static final long BUDGET = 2_000_000;

    /** Without an item, the threads of a short run take other steps, so other schedules are tried too. */
    private static final int SAMPLES = 200;

    private static final int MOST_STEPS_TO_SAMPLE = 400;

    private final Subject subject;
    private final String key;
    private Schedule failing;
    private List<Integer> kept;
    private long spent;

    private InputShrinker(Subject subject, Counterexample found) {
        this.subject = subject;
        this.key = found.problem().key();
        this.failing = found.schedule();
        this.kept = Selection.ALL.indicesAmong(found.result().inputSize());
    }

    static Schedule shrink(Subject subject, Counterexample found) {
        return new InputShrinker(subject, found).shrink();
    }

    private Schedule shrink() {
        for (int before = kept.size() + 1; kept.size() < before && spent < BUDGET; ) {
            before = kept.size();
            for (int size = Integer.highestOneBit(kept.size()); size > 0; size /= 2) {
                dropStretches(size);
            }
        }
        return failing;
    }

    /** Goes from the end, because what follows the failure is the surest to be needless. */
    private void dropStretches(int size) {
        for (int to = kept.size(); to > 0 && spent < BUDGET; to -= size) {
            List<Integer> fewer = new ArrayList<>(kept);
            fewer.subList(Math.max(0, to - size), to).clear();
            failingLike(failing.withSelection(new Selection(fewer))).ifPresent(schedule -> {
                failing = schedule;
                kept = fewer;
            });
        }
    }

    private Optional<Schedule> failingLike(Schedule schedule) {
        Setup setup = schedule.setup(key);
        Execution run = run(setup, new ScheduleFollower(schedule));
        if (run.result().problem(key) != null) {
            return Optional.of(schedule);
        }
        boolean isWorthSampling =
                run.threads().ofProgram().size() > 2 && run.usage().steps() <= MOST_STEPS_TO_SAMPLE;
        Sampler sampler = new Sampler(schedule.seed(), false);
        for (int sample = 0; isWorthSampling && sample < SAMPLES; sample++) {
            Recorder recorder = new Recorder(sampler.next());
            run = run(setup, recorder);
            sampler.ended(run);
            if (run.result().problem(key) != null) {
                Schedule found = recorder.schedule(setup);
                // What an error needs is told from its schedule, which must not gain a hazard here.
                if (found.decisions().stream()
                        .allMatch(each -> each.choice() == Choice.WAITER || schedule.needs(each.choice()))) {
                    return Optional.of(found);
                }
            }
        }
        return Optional.empty();
    }

    private Execution run(Setup setup, Strategy strategy) {
        Execution run = subject.run(setup, strategy);
        spent += run.usage().cost();
        return run;
    }
}
