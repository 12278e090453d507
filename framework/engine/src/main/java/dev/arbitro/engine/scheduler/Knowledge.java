package dev.arbitro.engine.scheduler;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What earlier runs have shown to need a scheduling point, such as the fields that race. It never changes during a
 * run, and a replay carries it.
 */
public final class Knowledge {
    public static final Knowledge NONE = new Knowledge(new int[0]);

    /** The program asks who is waiting, so arriving at a wait is a step of its own. */
    public static final int OBSERVES_WAITERS = 0;

    private final int[] facts;

    private Knowledge(int[] sortedFacts) {
        this.facts = sortedFacts;
    }

    public boolean has(int fact) {
        return facts.length > 0 && Arrays.binarySearch(facts, fact) >= 0;
    }

    public Knowledge with(int fact) {
        return has(fact)
                ? this
                : new Knowledge(
                        IntStream.concat(facts(), IntStream.of(fact)).sorted().toArray());
    }

    public IntStream facts() {
        return Arrays.stream(facts);
    }

    public int size() {
        return facts.length;
    }
}
