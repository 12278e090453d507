package dev.arbitro.solution.wild;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.World;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** One lock for all sectors. */
final class Sectors {
    private final World world;
    private final Map<Sector, LoadedSector> open = new HashMap<>();
    private final Map<Sector, Integer> holders = new HashMap<>();

    Sectors(World world) {
        this.world = world;
    }

    synchronized LoadedSector acquire(Sector sector) throws IOException {
        if (!open.containsKey(sector)) {
            open.put(sector, new LoadedSector(world.open(sector)));
        }
        holders.merge(sector, 1, Integer::sum);
        return open.get(sector);
    }

    synchronized LoadedSector held(Sector sector) {
        return open.get(sector);
    }

    synchronized void release(Sector sector) {
        if (holders.merge(sector, -1, Integer::sum) == 0) {
            holders.remove(sector);
            open.remove(sector).close();
        }
    }

    synchronized void closeAll() {
        open.values().forEach(LoadedSector::close);
    }
}
