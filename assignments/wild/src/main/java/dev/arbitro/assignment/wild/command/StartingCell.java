package dev.arbitro.assignment.wild.command;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Zone;
import dev.arbitro.assignment.wild.files.CountedWorld;
import dev.arbitro.spi.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a walk begins. */
final class StartingCell {
    private static final Pattern CELL = Pattern.compile("(\\d{1,5})\\s*,\\s*(\\d{1,5})");
    private static final int ZONES_COMPARED = 100;
    private static final int SIGHT = 6;

    private StartingCell() {}

    static Cell of(Optional<String> at, CountedWorld world) throws IOException, Refusal {
        return at.isPresent() ? given(at.get(), world) : finestGate(world);
    }

    private static Cell given(String text, CountedWorld world) throws IOException, Refusal {
        Matcher cell = CELL.matcher(text.strip());
        if (!cell.matches()) {
            throw new Refusal("--at needs a row and a column, such as 67,135, not '" + text + "'.");
        }
        Cell start = new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
        if (!world.contains(start)) {
            throw new Refusal(
                    "--at " + start + " is outside this world of " + world.height() + " by " + world.width() + ".");
        }
        if (!world.canEnter(start)) {
            throw new Refusal("--at " + start + " is part of a zone, and cannot be entered.");
        }
        return start;
    }

    /** Beside the zone's exit that has the most kinds of terrain in sight. Without zones, about the middle. */
    private static Cell finestGate(CountedWorld world) throws IOException, Refusal {
        List<Cell> sites = new ArrayList<>();
        world.zones().stream().limit(ZONES_COMPARED).map(Zone::exit).forEach(sites::add);
        if (sites.isEmpty()) {
            sites.add(new Cell(world.height() / 2, world.width() / 2));
        }
        Optional<Cell> finest = Optional.empty();
        int mostKinds = 0;
        for (Cell site : sites) {
            int kinds = kindsAround(site, world);
            for (Direction direction : Direction.values()) {
                if (kinds > mostKinds && world.canEnter(site.step(direction))) {
                    finest = Optional.of(site.step(direction));
                    mostKinds = kinds;
                }
            }
        }
        return finest.orElseThrow(
                () -> new Refusal("No place to start was found in this world. Choose one with --at."));
    }

    private static int kindsAround(Cell site, CountedWorld world) throws IOException {
        Set<Terrain> kinds = EnumSet.noneOf(Terrain.class);
        for (int dy = -SIGHT; dy <= SIGHT; dy += 2) {
            for (int dx = -SIGHT; dx <= SIGHT; dx += 2) {
                world.peek(site.plus(dy, dx)).ifPresent(kinds::add);
            }
        }
        return kinds.size();
    }
}
