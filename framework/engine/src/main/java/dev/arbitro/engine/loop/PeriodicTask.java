package dev.arbitro.engine.loop;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Frames;
import dev.arbitro.engine.scheduler.Habits;
import dev.arbitro.engine.scheduler.Place;
import org.jspecify.annotations.Nullable;

/** Watches a task that a timer runs again and again. It polls if it finds nothing to do until others have acted. */
public final class PeriodicTask implements Runnable {
    private final Execution run = Execution.current();
    private final @Nullable Place scheduledAt = run.isTraced() ? Frames.here() : null;
    private final Runnable task;
    private boolean ranInVain;

    public PeriodicTask(Runnable task) {
        this.task = requireNonNull(task);
    }

    @Override
    public void run() {
        Habits habits = run.me().habits();
        run.settle();
        long before = habits.netChange();
        task.run();
        run.settle();
        if (habits.netChange() == before) {
            ranInVain = true;
        } else if (ranInVain && habits.neededTimeouts() > 0) {
            run.report(Suspects.polling("The periodic task" + Frames.at(scheduledAt) + " polls"));
        }
    }
}
