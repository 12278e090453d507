package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Encounter;
import dev.arbitro.api.wild.OpenSector;
import dev.arbitro.api.wild.Room;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Thing;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** A sector and its rooms. Changes take the lock, and readers need none. */
class Area {
    final Sector sector;
    final Lock lock = new ReentrantLock();
    final FutureTask<Void> reading = new FutureTask<>(this::read);
    final Map<Cell, Spot> spots = new ConcurrentHashMap<>();
    volatile OpenSector file;
    int pins;

    private final Areas areas;
    private Encounter[] encounters;

    Area(Sector sector, Areas areas) {
        this.sector = sector;
        this.areas = areas;
    }

    private Void read() throws IOException {
        OpenSector opened = areas.world.open(sector);
        encounters = opened.encounters().toArray(new Encounter[0]);
        file = opened;
        return null;
    }

    void keep(Cell cell) {
        spot(cell).forever = true;
    }

    Room put(Thing thing, Cell cell) {
        lock.lock();
        try {
            Spot spot = spot(cell);
            spot.things.add(thing);
            return spot;
        } finally {
            lock.unlock();
        }
    }

    void take(Thing thing, Cell cell) {
        lock.lock();
        try {
            Spot spot = spots.get(cell);
            spot.things.remove(thing);
            if (spot.things.isEmpty() && !spot.forever) {
                spots.remove(cell);
            }
        } finally {
            lock.unlock();
        }
    }

    Optional<Encounter> hunt(Cell cell) {
        lock.lock();
        try {
            for (int i = 0; i < encounters.length; i++) {
                if (encounters[i].count() > 0 && encounters[i].terrain() == file.terrainAt(cell)) {
                    encounters[i] = encounters[i].lessOne();
                    return Optional.of(encounters[i]);
                }
            }
            return Optional.empty();
        } finally {
            lock.unlock();
        }
    }

    void close() {
        if (file != null) {
            file.close(Arrays.asList(encounters));
        }
    }

    private Spot spot(Cell cell) {
        Spot spot = spots.get(cell);
        if (spot == null) {
            spot = new Spot(cell, file.terrainAt(cell), areas);
            spots.put(cell, spot);
        }
        return spot;
    }
}
