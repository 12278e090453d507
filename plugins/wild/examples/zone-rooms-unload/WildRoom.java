package dev.arbitro.solution.wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Place;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A loaded cell. What can change in it is guarded by the lock of {@link Rooms}. */
final class WildRoom implements Room {
    final List<Thing> things = new ArrayList<>();
    final Map<Direction, Place> exits = new EnumMap<>(Direction.class);
    boolean permanent;

    private final Cell cell;
    private final Terrain terrain;

    WildRoom(Cell cell, Terrain terrain) {
        this.cell = cell;
        this.terrain = terrain;
    }

    boolean isNeeded() {
        return !things.isEmpty();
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
        return List.copyOf(things);
    }

    @Override
    public Optional<Place> exit(Direction direction) {
        return Optional.ofNullable(exits.get(direction));
    }
}
