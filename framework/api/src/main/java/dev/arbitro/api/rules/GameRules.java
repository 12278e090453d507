package dev.arbitro.api.rules;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All that the text of a game says. The maps are copied in the order of their keys.
 *
 * @param objectives how many the attackers must reach
 * @param maxSteps the number after {@code mosse}
 */
public record GameRules(
        Map<String, Behaviour> cellTypes,
        Team attackers,
        int objectives,
        Team defenders,
        Map<String, Entity> entities,
        Map<Cell, Square> board,
        int maxSteps) {
    public GameRules {
        cellTypes = Collections.unmodifiableMap(new TreeMap<>(cellTypes));
        entities = Collections.unmodifiableMap(new TreeMap<>(entities));
        board = Collections.unmodifiableMap(new TreeMap<>(board));
    }

    public Team team(Side side) {
        return side == Side.ATTACKERS ? attackers : defenders;
    }

    /** What crossing a cell does. Empty for a cell that is off the board. */
    public Optional<Behaviour> terrainAt(Cell cell) {
        return Optional.ofNullable(board.get(cell)).map(square -> cellTypes.get(square.type()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
