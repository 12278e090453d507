package dev.arbitro.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Draws the calls of a history: some to set the object up, some of two or three threads at once, and some to look at it. */
final class HistoryPlan {
    static final int BEFORE = 0;
    static final int MOST_THREADS = 3;
    static final int AFTER = MOST_THREADS + 1;

    private static final int MOST_CALLS_BEFORE = 4;
    private static final int MOST_CALLS_OF_A_THREAD = 3;
    private static final int CALLS_AFTER = 3;

    /** A call, and the number of its thread, or {@link #BEFORE} or {@link #AFTER}. */
    record Entry<C>(int lane, C call) {}

    private HistoryPlan() {}

    /** Takes the calls of each operation. Histories differ in their mix, since a fault may need many of one operation. */
    static <C> List<Entry<C>> draw(List<List<C>> operations, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Entry<C>> entries = new ArrayList<>();
        int threads = random.nextInt(2, MOST_THREADS + 1);
        for (int lane = BEFORE; lane <= AFTER; lane++) {
            int calls = switch (lane) {
                case BEFORE -> random.nextInt(MOST_CALLS_BEFORE + 1);
                case AFTER -> CALLS_AFTER;
                default -> lane > threads ? 0 : random.nextInt(1, MOST_CALLS_OF_A_THREAD + 1);
            };
            List<C> favourite = anyOf(operations, random);
            for (int call = 0; call < calls; call++) {
                boolean repeats = lane == BEFORE && random.nextBoolean();
                entries.add(new Entry<>(lane, anyOf(repeats ? favourite : anyOf(operations, random), random)));
            }
        }
        return entries;
    }

    private static <E> E anyOf(List<E> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
