package dev.arbitro.assignment.wild.referee;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Loader;
import dev.arbitro.api.wild.Place;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.api.wild.Zone;
import dev.arbitro.assignment.wild.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares the rooms that a loader lists with the model, while no call is under way. */
record RoomAudit(Model model, Violations violations, List<RoomAudit.Seen> listed) {
    /** What a room said of itself. The referee works on this, because it must not call the submission. */
    record Seen(Room room, Cell cell, Terrain terrain, List<Thing> contents, Map<Direction, Place> exits) {}

    /** Asks only for what the scenario judges, so that the rest need not be written yet. */
    static RoomAudit of(Loader loader, Model model, Violations violations) {
        List<Seen> listed = new ArrayList<>();
        if (judgesRooms(violations)) {
            for (Room room : violations.given(loader.rooms(), "The result of rooms()")) {
                Cell cell = violations.given(
                        violations.given(room, "One of rooms()").cell(), "A room's cell()");
                Map<Direction, Place> exits = new EnumMap<>(Direction.class);
                if (judgesExits(cell, model, violations)) {
                    for (Direction direction : Direction.values()) {
                        violations
                                .given(room.exit(direction), "A room's exit()")
                                .ifPresent(to -> exits.put(direction, to));
                    }
                }
                List<Thing> contents = new ArrayList<>(violations.given(room.contents(), "A room's contents()"));
                listed.add(new Seen(room, cell, room.terrain(), contents, exits));
            }
        }
        listed.sort(Comparator.comparingInt((Seen seen) -> seen.cell().y())
                .thenComparingInt(seen -> seen.cell().x()));
        return new RoomAudit(model, violations, listed);
    }

    /** Takes the rooms that are known to have stayed loaded, and returns the ones that are loaded now. */
    Map<Cell, Room> judge(Map<Cell, Room> known) {
        if (!judgesRooms(violations)) {
            return Map.of();
        }
        Map<Cell, Seen> byCell = new LinkedHashMap<>();
        for (Seen seen : listed) {
            if (byCell.put(seen.cell(), seen) != null) {
                violations.breach("rooms() lists two rooms at " + seen.cell() + ".", Topic.ROOMS, Topic.ZONES);
            }
        }
        Set<Cell> needed = model.rooms();
        for (Cell cell : needed) {
            if (!byCell.containsKey(cell)) {
                violations.breach(
                        "No room is loaded at " + cell + ", which " + model.reasonFor(cell) + ".",
                        Topic.ZONES,
                        Topic.ROOMS);
            }
        }
        Map<Cell, Room> loaded = new HashMap<>();
        for (Seen seen : listed) {
            if (needed.contains(seen.cell())) {
                judgeRoom(seen, known.getOrDefault(seen.cell(), seen.room()));
                loaded.put(seen.cell(), seen.room());
            } else {
                violations.breach(
                        "The room at " + seen.cell() + " is still loaded, though nothing needs it.",
                        Topic.ROOMS,
                        Topic.ECONOMY);
            }
        }
        for (Seen seen : listed) {
            if (judgesExits(seen.cell(), model, violations)) {
                Arrays.stream(Direction.values()).forEach(direction -> judgeExit(seen, direction, byCell));
            }
        }
        return loaded;
    }

    /** The submission's own {@code equals} is not asked. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isSame(@Nullable Place one, Place other) {
        return one == other;
    }

    private static boolean judgesRooms(Violations violations) {
        return violations.judges(Topic.ROOMS, Topic.ZONES, Topic.EXITS, Topic.ECONOMY);
    }

    /** Nobody can be in a wall, so where its exits lead does not matter. */
    private static boolean judgesExits(Cell cell, Model model, Violations violations) {
        return violations.judges(Topic.ZONES, Topic.EXITS) && model.setting().canEnter(cell);
    }

    private void judgeRoom(Seen seen, Room known) {
        String room = "The room at " + seen.cell();
        if (!isSame(known, seen.room())) {
            violations.breach(room + " has stayed loaded, but is now another object.", Topic.ROOMS, Topic.ZONES);
        }
        Terrain terrain = model.setting().terrain().terrainAt(seen.cell());
        if (seen.terrain() != terrain) {
            violations.breach(
                    room + " has the terrain " + seen.terrain() + ", not " + terrain + ".", Topic.ROOMS, Topic.ZONES);
        }
        List<Thing> contents = model.contentsOf(seen.cell());
        if (seen.contents().size() != contents.size() || !seen.contents().containsAll(contents)) {
            violations.breach(
                    room + " holds " + seen.contents() + ", but should hold " + contents + ".",
                    Topic.ROOMS,
                    Topic.ZONES);
        }
    }

    private void judgeExit(Seen from, Direction direction, Map<Cell, Seen> byCell) {

        Cell next = from.cell().step(direction);
        Place to = from.exits().get(direction);
        Seen neighbour = byCell.get(next);
        Optional<Zone> zone = model.setting().zoneAt(next);
        Supplier<String> exit = () -> "The exit " + direction + " of the room at " + from.cell();
        if (zone.isPresent()) {
            if (!zone.get().equals(to)) {
                violations.breach(
                        exit.get() + " does not lead into " + zone.get().name() + ".", Topic.ZONES);
            }
        } else if (to == null) {
            if (model.links().contains(new Model.Link(from.cell(), direction))) {
                violations.breach(
                        exit.get() + " is missing, though a thing has stepped between the two rooms.", Topic.EXITS);
            }
        } else if (!model.setting().canEnter(next)) {
            violations.breach(
                    exit.get() + " leads to " + next + ", which cannot be entered.", Topic.EXITS, Topic.ZONES);
        } else if (neighbour == null) {
            violations.breach(exit.get() + " leads to an unloaded room: there is none at " + next + ".", Topic.EXITS);
        } else if (!isSame(to, neighbour.room())) {
            violations.breach(
                    exit.get() + " leads to something other than the room now loaded at " + next + ".", Topic.EXITS);
        } else if (!isSame(neighbour.exits().get(direction.opposite()), from.room())) {
            violations.breach(exit.get() + " leads to " + next + ", but no exit leads back.", Topic.EXITS);
        }
    }
}
