package dev.arbitro.assignment.wild.referee;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.assignment.wild.land.Outline;
import dev.arbitro.assignment.wild.model.Act;
import dev.arbitro.assignment.wild.model.Model;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The reads that a walk has given a reason for. It is generous, so that a loader may read early or late, and may look
 * at a wall before it opens a sector.
 */
final class ReadAllowance {
    /** Reads of the map of a sector that a thing comes into, besides those for the map of a player. */
    private static final int PEEKS = 2;

    private final Model model;
    private final Violations violations;
    private final Map<Sector, Integer> maps = new HashMap<>();
    private final Set<Sector> wanted = new HashSet<>();
    private final Set<Sector> opens = new HashSet<>();

    /** Begins with what boot may read. */
    ReadAllowance(Model model, Violations violations) {
        this.model = model;
        this.violations = violations;
        Outline outline = model.setting().outline();
        Stream.concat(
                        outline.buildings().values().stream(),
                        outline.zones().stream().flatMap(zone -> around(zone.exit())))
                .map(Sector::of)
                .forEach(sector -> {
                    maps.merge(sector, PEEKS, Integer::sum);
                    wanted.add(sector);
                });
        opens.addAll(wanted);
    }

    /** A sector may be opened only by a call that aims at it, and only if it is not open when that call begins. */
    void grantFor(Act.Call call, Set<Sector> open) {
        wanted.clear();
        opens.clear();
        model.aimOf(call).map(Sector::of).ifPresent(aim -> {
            wanted.add(aim);
            if (!open.contains(aim)) {
                opens.add(aim);
            }
            if (comesInto(aim, call)) {
                maps.merge(aim, PEEKS, Integer::sum);
                if (call.thing().kind() == Thing.Kind.PLAYER) {
                    IntStream.range(0, 9)
                            .forEach(index -> maps.merge(aim.plus(index / 3 - 1, index % 3 - 1), 1, Integer::sum));
                }
            }
        });
    }

    void spend(Act.Read read, Sector sector) {
        if (read == Act.Read.MAP) {
            if (maps.merge(sector, -1, Integer::sum) < 0) {
                violations.breach(
                        "readMap(" + sector + ") is called, though nobody has just come into that sector, nor a player"
                                + " into one beside it.",
                        Topic.ECONOMY);
            }
        } else if (!wanted.contains(sector)) {
            violations.breach(
                    "The sector " + sector + " is opened, though no room in it is wanted.", Topic.MAP, Topic.ECONOMY);
        } else if (!opens.remove(sector)) {
            violations.breach("The sector " + sector + " is opened again by a call that had it open.", Topic.ECONOMY);
        }
    }

    private boolean comesInto(Sector aim, Act.Call call) {
        if (call instanceof Act.Put) {
            return true;
        }
        Cell from = model.positionOf(call.thing());
        return !Sector.of(from).equals(aim) || model.setting().zoneAt(from).isPresent();
    }

    private static Stream<Cell> around(Cell exit) {
        return Stream.concat(Stream.of(exit), Arrays.stream(Direction.values()).map(exit::step));
    }
}
