package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.ReadySet;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a random thread for a random while. It can draw the sort of thread first, so that one reader among a hundred
 * identical writers runs as often as all of them together.
 */
final class Bursts extends Policy {
    private final Dice dice;
    private final int meanLength;
    private final boolean bySort;
    private final List<Class<?>> sorts = new ArrayList<>();

    Bursts(Dice dice, int meanLength, boolean bySort) {
        this.dice = dice;
        this.meanLength = meanLength;
        this.bySort = bySort;
    }

    /** Picks in constant time, however many threads there are. */
    static Bursts inACrowd(Dice dice) {
        return new Bursts(dice, 8, false);
    }

    @Override
    Actor pick(Execution run) {
        if (run.me().isReady() && !dice.oneIn(meanLength)) {
            return run.me();
        }
        ReadySet ready = run.ready();
        return bySort ? pickBySort(ready) : ready.get(dice.below(ready.size()));
    }

    private Actor pickBySort(ReadySet ready) {
        sorts.clear();
        for (int i = 0; i < ready.size(); i++) {
            if (!sorts.contains(ready.get(i).sort())) {
                sorts.add(ready.get(i).sort());
            }
        }
        Class<?> sort = sorts.get(dice.below(sorts.size()));
        Actor picked = ready.get(0);
        for (int i = 0, seen = 0; i < ready.size(); i++) {
            if (ready.get(i).sort() == sort && dice.oneIn(++seen)) {
                picked = ready.get(i);
            }
        }
        return picked;
    }
}
