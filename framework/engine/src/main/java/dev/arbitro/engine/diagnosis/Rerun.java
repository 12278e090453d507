package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.run.Setup;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Strategy;
import dev.arbitro.engine.search.replay.Recorder;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.ScheduleFollower;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a schedule for a limited number of picks, and remembers them. */
final class Rerun implements Strategy {
    private final Recorder recorder;
    private final int mostPicks;
    private final Picks picks = new Picks();
    private Consumer<Execution> atStall = run -> {};

    Rerun(Schedule schedule, int mostPicks) {
        this.recorder = new Recorder(new ScheduleFollower(schedule));
        this.mostPicks = mostPicks;
    }

    /** Ends a thread's wait, as a spurious wake-up does, if no thread can go on after so many picks. */
    Rerun waking(int thread, int afterPicks) {
        atStall = run -> {
            if (picks.size() == afterPicks) {
                run.wake(run.threads().all().get(thread));
            }
        };
        return this;
    }

    @Override
    public @Nullable ScheduledThread next(Execution run) {
        if (picks.size() == mostPicks) {
            return null;
        }
        ScheduledThread next = requireNonNull(recorder.next(run));
        picks.add(next, run);
        return next;
    }

    @Override
    public int choose(Execution run, Choice choice, int options) {
        return recorder.choose(run, choice, options);
    }

    @Override
    public void stalled(Execution run) {
        atStall.accept(run);
    }

    Picks picks() {
        return picks;
    }

    /** The schedule that names each of its decisions. */
    Schedule decided(Setup setup) {
        return recorder.schedule(setup);
    }
}
