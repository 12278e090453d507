package dev.arbitro.solution.rules;

import dev.arbitro.api.rules.Cell;
import dev.arbitro.api.rules.Direction;
import dev.arbitro.api.rules.Side;
import dev.arbitro.api.rules.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pf4j.Extension;

import dev.arbitro.api.rules.Bot;

/** Tries one path to each different end, breadth first, and takes the one that its {@link Aim} likes best. */
@Extension
public class Planner implements Bot {
    private record End(Cell cell, int health, boolean alive, int others) {}

    @Override
    public List<Direction> move(Situation situation) {
        Side side = situation.mover().player().side();
        List<Walk> walks = new ArrayList<>(List.of(Walk.start(situation)));
        Set<End> reached = new HashSet<>();
        for (int i = 0; !walks.isEmpty(); i = (i + 1) % walks.size()) {
            Walk walk = walks.get(i);
            if (walk.alive()) {
                for (Direction direction : Direction.values()) {
                    walk.step(direction, situation.game(), side)
                            .filter(next -> reached.add(
                                    new End(next.cell(), next.health(), next.alive(), next.others().size())))
                            .ifPresent(walks::add);
                }
            }
        }
        return Collections.max(walks.subList(1, walks.size()), Comparator.comparingInt(new Aim(situation)::worth))
                .path();
    }
}
