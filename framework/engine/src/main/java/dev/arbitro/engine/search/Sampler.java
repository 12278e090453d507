package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Hash;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.Strategy;
import java.util.Arrays;

/** Draws the schedules of a seeded series. What each run is like sets the odds for the next. */
public final class Sampler {
    /** Priorities can starve a thread for ever, so a run that goes on past this many picks is finished fairly. */
    private static final int FAIR_AFTER = 30_000;

    /** Most policies look at every ready thread for each pick. */
    private static final int MOST_THREADS_TO_COMPARE = 128;

    private static final int MOST_PREEMPTIONS = 5;

    private final long seed;
    private final int[] expectedChoices = new int[Choice.values().length];
    private int expectedPicks = 1;
    private int drawn;

    public Sampler(long seed) {
        this.seed = seed;
    }

    /** The strategy for the next run. */
    public Strategy next() {
        Dice dice = new Dice(Hash.of(seed, drawn));
        return new Sample(dice, policy(dice, drawn++));
    }

    private Policy policy(Dice dice, int number) {
        return switch (number % 8) {
            case 0 -> new Pct(dice, dice.below(2), expectedPicks);
            case 1, 5 -> new PartialOrderSampling(dice, false);
            case 2, 6 -> new Pct(dice, 1 + dice.below(MOST_PREEMPTIONS), expectedPicks);
            case 3 -> new PartialOrderSampling(dice, true);
            default -> new Bursts(dice, 1 << dice.below(4), true);
        };
    }

    private final class Sample implements Strategy {
        private final Dice dice;
        private final boolean startsAllFirst;
        private final int[] unusualAt = new int[expectedChoices.length];
        private final int[] choices = new int[expectedChoices.length];
        private Policy policy;
        private int picks;
        private boolean crowded;

        Sample(Dice dice, Policy policy) {
            this.dice = dice;
            this.policy = policy;
            this.startsAllFirst = dice.oneIn(2);
            // The first run is plain, and half the others have each oddity.
            Arrays.setAll(
                    unusualAt,
                    kind -> drawn > 1 && dice.oneIn(2) ? dice.below(Math.max(1, expectedChoices[kind])) : -1);
        }

        @Override
        public Actor next(Execution run) {
            Actor me = run.me();
            Actor next;
            if (run.ready().size() == 1) {
                next = run.ready().get(0);
            } else if (startsAllFirst && me.isReady() && me.next().role() == Role.START) {
                next = me;
            } else {
                expectedPicks = Math.max(expectedPicks, Math.min(++picks, FAIR_AFTER));
                if (picks == FAIR_AFTER) {
                    policy = new Bursts(dice, 4, false);
                } else if (!crowded && run.ready().size() > MOST_THREADS_TO_COMPARE) {
                    crowded = true;
                    policy = Bursts.inACrowd(dice);
                }
                next = policy.pick(run);
            }
            policy.runs(next);
            return next;
        }

        @Override
        public int choose(Execution run, Choice choice, int options) {
            if (choice == Choice.WAITER) {
                return dice.below(options);
            }
            int kind = choice.ordinal();
            expectedChoices[kind] = Math.max(expectedChoices[kind], choices[kind] + 1);
            return choices[kind]++ == unusualAt[kind] ? 1 : 0;
        }
    }
}
