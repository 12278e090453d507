package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Place;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A room that leads to every loaded neighbour. */
class Spot implements Room {
    final List<Thing> things = new CopyOnWriteArrayList<>();
    boolean forever;

    private final Cell cell;
    private final Terrain terrain;
    private final Areas areas;

    Spot(Cell cell, Terrain terrain, Areas areas) {
        this.cell = cell;
        this.terrain = terrain;
        this.areas = areas;
    }

    @Override
    public Cell cell() {
        return cell;
    }

    @Override
    public Terrain terrain() {
        return terrain;
    }

    @Override
    public Collection<Thing> contents() {
        return things;
    }

    @Override
    public Optional<Place> exit(Direction direction) {
        Cell next = cell.step(direction);
        if (areas.gates.containsKey(next)) {
            return Optional.of(areas.gates.get(next));
        }
        Spot spot = areas.spotAt(next);
        return spot != null && spot.terrain.canBeEntered() ? Optional.of(spot) : Optional.empty();
    }
}
