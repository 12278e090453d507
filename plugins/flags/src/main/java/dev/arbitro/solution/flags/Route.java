package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Field;
import dev.arbitro.api.flags.Pawn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * A shortest way over free cells from a pawn to a flag.
 *
 * @param cells from the pawn's first step to the flag
 */
record Route(Pawn pawn, List<Cell> cells) {
    /**
     * Searches outwards from the flag, for the nearest pawn that passes a test on its distance. Every player breaks ties
     * in the same way, so they agree on whose flag it is without a word. The pawn above wins, which over thousands of
     * rounds draws them all downwards.
     */
    static Optional<Route> search(Field field, Cell flag, int longest, BiPredicate<Pawn, Integer> wanted) {
        Map<Cell, Cell> towardsFlag = new HashMap<>();
        towardsFlag.put(flag, flag);
        List<Cell> ring = List.of(flag);
        for (int distance = 1; distance <= longest && !ring.isEmpty(); distance++) {
            List<Cell> outer = new ArrayList<>();
            for (Cell cell : ring) {
                for (Cell neighbour : field.neighboursOf(cell)) {
                    if (towardsFlag.putIfAbsent(neighbour, cell) == null) {
                        Optional<Pawn> pawn = field.pawnAt(neighbour);
                        if (pawn.isEmpty()) {
                            outer.add(neighbour);
                        } else if (wanted.test(pawn.get(), distance)) {
                            return Optional.of(new Route(pawn.get(), follow(towardsFlag, cell, distance)));
                        }
                    }
                }
            }
            ring = outer;
        }
        return Optional.empty();
    }

    private static List<Cell> follow(Map<Cell, Cell> towardsFlag, Cell first, int length) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell = first; cells.size() < length; cell = towardsFlag.get(cell)) {
            cells.add(cell);
        }
        return cells;
    }
}
