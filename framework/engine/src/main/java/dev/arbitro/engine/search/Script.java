package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Actors;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Strategy;

/** Follows a {@link Schedule}. */
public final class Script implements Strategy {
    private final Schedule schedule;
    private final ChoiceCounter choices = new ChoiceCounter();
    private final Dice dice;
    private final Policy afterwards;
    private int turn;
    private int taken;

    public Script(Schedule schedule) {
        this.schedule = schedule;
        this.dice = new Dice(schedule.seed());
        this.afterwards = schedule.drift() ? Bursts.inACrowd(dice) : new RoundRobin();
    }

    @Override
    public Actor next(Execution run) {
        Actors actors = run.threads().all();
        for (; turn < schedule.turns().size(); turn++, taken = 0) {
            Schedule.Turn current = schedule.turns().get(turn);
            if (taken < current.steps()
                    && current.thread() < actors.size()
                    && actors.get(current.thread()).isReady()) {
                taken++;
                return actors.get(current.thread());
            }
        }
        return afterwards.pick(run);
    }

    @Override
    public int choose(Execution run, Choice choice, int options) {
        int index = choices.next(run.me(), choice);
        for (Schedule.Decision decision : schedule.decisions()) {
            if (decision.thread() == run.me().id() && decision.choice() == choice && decision.index() == index) {
                return Math.min(decision.option(), options - 1);
            }
        }
        return schedule.drift() && choice == Choice.WAITER ? dice.below(options) : 0;
    }

    /** Lets a thread run until it blocks, then the next by id. One that never blocks must not starve the others. */
    private static final class RoundRobin extends Policy {
        private static final int SLICE = 2_000;

        private int stepsInSlice;

        @Override
        Actor pick(Execution run) {
            Actor me = run.me();
            if (me.isReady() && ++stepsInSlice < SLICE) {
                return me;
            }
            stepsInSlice = 0;
            Actors actors = run.threads().all();
            for (int offset = 1; ; offset++) {
                Actor candidate = actors.get((me.id() + offset) % actors.size());
                if (candidate.isReady()) {
                    return candidate;
                }
            }
        }
    }
}
