package dev.arbitro.solution.wild;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lets the concurrent map do all the locking. */
final class Sectors {
    private record Held(LoadedSector sector, int holders) {}

    private final World world;
    private final Map<Sector, Held> open = new ConcurrentHashMap<>();

    Sectors(World world) {
        this.world = world;
    }

    LoadedSector acquire(Sector sector) throws IOException {
        try {
            return open.compute(sector, this::oneMore).sector();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    LoadedSector held(Sector sector) {
        return open.get(sector).sector();
    }

    void release(Sector sector) {
        open.compute(sector, (key, held) -> {
            if (held.holders() > 1) {
                return new Held(held.sector(), held.holders() - 1);
            }
            held.sector().close();
            return null;
        });
    }

    void closeAll() {
        open.values().forEach(held -> held.sector().close());
    }

    private Held oneMore(Sector sector, Held held) {
        try {
            return held == null
                    ? new Held(new LoadedSector(world.open(sector)), 1)
                    : new Held(held.sector(), held.holders() + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
