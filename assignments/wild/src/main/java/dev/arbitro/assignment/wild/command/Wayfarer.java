package dev.arbitro.assignment.wild.command;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.files.CountedWorld;
import dev.arbitro.assignment.wild.land.Legend;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Chooses steps for someone who keeps to roads where there are any, and prefers the way least trodden. */
final class Wayfarer {
    private static final int CELLS_REMEMBERED = 5_000;

    private final CountedWorld world;
    private final Random random;
    private final Map<Cell, Integer> visits = new HashMap<>();
    private Direction heading = Direction.EAST;

    Wayfarer(CountedWorld world, Random random) {
        this.world = world;
        this.random = random;
    }

    Direction nextFrom(Cell cell) throws IOException {
        if (visits.size() > CELLS_REMEMBERED) {
            visits.clear();
        }
        visits.merge(cell, 1, Integer::sum);
        boolean afloat = world.peek(cell).filter(Legend::needsBoat).isPresent();
        Direction best = heading;
        double least = Double.POSITIVE_INFINITY;
        for (Direction direction : Direction.values()) {
            Optional<Terrain> terrain = world.peek(cell.step(direction))
                    .filter(next -> next.canBeEntered() && (afloat || !Legend.needsBoat(next)));
            if (terrain.isPresent()) {
                int onward = direction.dy() * heading.dy() + direction.dx() * heading.dx();
                double reluctance = (isPaved(terrain.get()) ? 0 : 100)
                        + 4 * visits.getOrDefault(cell.step(direction), 0)
                        - Integer.signum(onward)
                        + random.nextDouble();
                if (reluctance < least) {
                    least = reluctance;
                    best = direction;
                }
            }
        }
        heading = best;
        return best;
    }

    private static boolean isPaved(Terrain terrain) {
        return terrain == Terrain.ROAD || terrain == Terrain.BRIDGE || terrain == Terrain.FORD;
    }
}
