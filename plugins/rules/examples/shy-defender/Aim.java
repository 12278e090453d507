package dev.arbitro.solution.rules;

import dev.arbitro.api.rules.Behaviour;
import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.Entity;
import dev.arbitro.api.rules.Keyword;
import dev.arbitro.api.rules.Piece;
import dev.arbitro.api.rules.Side;
import dev.arbitro.api.rules.Situation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How good the end of a move is: alive, scoring or eliminating, near the next target, and out of a defender's reach. */
final class Aim {
    private static final int FAR = 1000;

    private final Situation situation;
    private final Side side;
    private final Map<Cell, Integer> stepsToTarget = new HashMap<>();

    Aim(Situation situation) {
        this.situation = situation;
        this.side = situation.mover().player().side();
        Deque<Cell> frontier = new ArrayDeque<>(targets());
        frontier.forEach(target -> stepsToTarget.put(target, 0));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            int further = stepsToTarget.getOrDefault(cell, FAR) + 1;
            for (Direction direction : Direction.values()) {
                Cell next = cell.towards(direction);
                Behaviour terrain = situation.game().terrainAt(next).orElse(Keyword.BLOCK);
                if (terrain != Keyword.BLOCK && !Walk.kills(terrain, side) && !stepsToTarget.containsKey(next)) {
                    stepsToTarget.put(next, further);
                    frontier.add(next);
                }
            }
        }
    }

    int worth(Walk walk) {
        Walk stopped = walk.alive() ? walk.suffer(entityAt(walk.cell()), side) : walk;
        if (!stopped.alive()) {
            return Integer.MIN_VALUE;
        }
        int gains = situation.others().size() - walk.others().size() + (isObjective(walk.cell()) ? 1 : 0);
        if (side == Side.DEFENDERS) {
            return stepsToTarget.getOrDefault(walk.cell(), FAR);
        }
        return 10 * FAR * gains
                + stopped.health()
                - 2 * stepsToTarget.getOrDefault(walk.cell(), FAR)
                - (isInDanger(walk) ? 3 : 0);
    }

    private List<Cell> targets() {
        return side == Side.ATTACKERS
                ? situation.entities().keySet().stream().filter(this::isObjective).toList()
                : situation.others().stream()
                        .filter(other -> other.player().side() != side)
                        .map(Piece::cell)
                        .toList();
    }

    private boolean isObjective(Cell cell) {
        Behaviour effect = entityAt(cell);
        return (effect == Keyword.SCORE || effect == Keyword.SCORE_DESTROY)
                && !situation.counted().contains(cell);
    }

    private Behaviour entityAt(Cell cell) {
        String name = situation.entities().get(cell);
        Entity entity = name == null ? null : situation.game().entities().get(name);
        return entity == null ? Keyword.NOTHING : entity.on(side);
    }

    private boolean isInDanger(Walk walk) {
        return side == Side.ATTACKERS
                && walk.others().stream()
                        .filter(other -> other.player().side() != side)
                        .map(Piece::cell)
                        .anyMatch(cell -> Math.abs(cell.row() - walk.cell().row())
                                        + Math.abs(cell.column() - walk.cell().column())
                                == 1);
    }
}
