package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Encounter;
import dev.arbitro.api.wild.Glyph;
import dev.arbitro.api.wild.Loader;
import dev.arbitro.api.wild.Place;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.api.wild.Sky;
import dev.arbitro.api.wild.Style;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.api.wild.World;
import dev.arbitro.api.wild.Zone;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.pf4j.Extension;

/**
 * Each sector owns its rooms and has a lock. Exits are not stored but worked out, walls are looked up without opening
 * their sector, and a player's map is read piece by piece when it is first needed.
 */
@Extension
public class Wilderness implements Loader {
    private final Map<Cell, Zone> gates = new HashMap<>();
    private final Map<Thing, Cell> positions = new ConcurrentHashMap<>();
    private final Map<Thing, Chart> charts = new ConcurrentHashMap<>();
    private World world;
    private Areas areas;

    @Override
    public void boot(World world) throws IOException, InterruptedException {
        this.world = world;
        areas = new Areas(world, gates);
        for (Zone zone : world.zones()) {
            gates.put(zone.exit(), zone);
            for (int i = 0; i < 9; i++) {
                Cell cell = zone.exit().plus(i / 3 - 1, i % 3 - 1);
                if (world.contains(cell)) {
                    areas.pin(Sector.of(cell)).keep(cell);
                }
            }
        }
        for (Thing building : world.buildings().keySet()) {
            place(building, world.buildings().get(building));
        }
    }

    @Override
    public Optional<Room> place(Thing thing, Cell cell) throws IOException, InterruptedException {
        if (!isFree(cell)) {
            return Optional.empty();
        }
        Room room = areas.pin(Sector.of(cell)).put(thing, cell);
        positions.put(thing, cell);
        return Optional.of(room);
    }

    @Override
    public Optional<Place> move(Thing thing, Direction direction) throws IOException, InterruptedException {
        Cell from = positions.get(thing);
        Cell to = from.step(direction);
        if (gates.containsKey(to)) {
            leave(thing, from);
            positions.put(thing, to);
            return Optional.of(gates.get(to));
        }
        if (gates.containsKey(from)) {
            return place(thing, to).map(room -> room);
        }
        if (!isFree(to)) {
            return Optional.empty();
        }
        Area origin = areas.find(Sector.of(from));
        Room room = Crossing.move(thing, origin, from, areas.pin(Sector.of(to)), to);
        positions.put(thing, to);
        areas.unpin(origin.sector);
        return Optional.of(room);
    }

    @Override
    public void remove(Thing thing) {
        charts.remove(thing);
        leave(thing, positions.remove(thing));
    }

    @Override
    public Optional<Encounter> hunt(Thing hunter) {
        Cell cell = positions.get(hunter);
        return areas.find(Sector.of(cell)).hunt(cell);
    }

    @Override
    public Optional<Terrain> onMap(Thing player, Cell cell) throws IOException {
        return Optional.ofNullable(chartOf(player).at(cell));
    }

    @Override
    public Glyph[][] look(Thing player, Sky sky, Style style) throws IOException {
        return Painter.paint(positions.get(player), chartOf(player), areas, sky, style);
    }

    @Override
    public Collection<Room> rooms() {
        List<Room> rooms = new ArrayList<>();
        for (Area area : areas.all()) {
            rooms.addAll(area.spots.values());
        }
        return rooms;
    }

    @Override
    public void shutDown() {
        areas.all().forEach(Area::close);
    }

    private boolean isFree(Cell cell) throws IOException {
        if (!world.contains(cell)) {
            return false;
        }
        Area area = areas.find(Sector.of(cell));
        SectorMap map = area != null && area.file != null ? area.file : world.readMap(Sector.of(cell));
        return map.terrainAt(cell).canBeEntered();
    }

    private void leave(Thing thing, Cell cell) {
        if (!gates.containsKey(cell)) {
            areas.find(Sector.of(cell)).take(thing, cell);
            areas.unpin(Sector.of(cell));
        }
    }

    private Chart chartOf(Thing player) {
        Sector centre = Sector.of(positions.get(player));
        Chart chart = charts.get(player);
        if (chart == null || !chart.centre.equals(centre)) {
            chart = new Chart(world, centre);
            charts.put(player, chart);
        }
        return chart;
    }
}
