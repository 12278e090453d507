package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Choice;
import java.util.Arrays;

/** Counts how often each thread has faced each choice, which names a choice whatever the other threads did. */
final class ChoiceCounter {
    private static final int KINDS = Choice.values().length;

    private int[] counts = {};

    int next(Actor actor, Choice choice) {
        int slot = actor.id() * KINDS + choice.ordinal();
        if (slot >= counts.length) {
            counts = Arrays.copyOf(counts, 2 * slot + KINDS);
        }
        return counts[slot]++;
    }
}
