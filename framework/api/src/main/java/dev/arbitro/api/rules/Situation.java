package dev.arbitro.api.rules;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a bot knows when it must move. The players and entities on the {@code game}'s board are those of the start.
 *
 * @param steps the most that this move may take
 * @param others the other players of both sides, in the order of their coming turns
 * @param entities the names of the entities that are still on the board
 * @param counted the cells whose objective has been counted, one for each objective reached
 */
public record Situation(
        GameRules game, Piece mover, int steps, List<Piece> others, Map<Cell, String> entities, Set<Cell> counted) {
    public Situation {
        others = List.copyOf(others);
        entities = Collections.unmodifiableMap(new TreeMap<>(entities));
        counted = Collections.unmodifiableSet(new TreeSet<>(counted));
    }
}
