package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.assignment.wild.land.Outline;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A world that has no files. */
record MemoryStore(Grid grid, Outline outline, LifeTable defaults, Map<Sector, LifeTable> saved) implements Store {
    static MemoryStore of(Grid grid) throws IOException {
        return new MemoryStore(grid, grid.outline(), LifeTable.builtIn(), new ConcurrentHashMap<>());
    }

    @Override
    public SectorMap readMap(Sector sector) {
        return grid;
    }

    @Override
    public LifeTable readLife(Sector sector) {
        return saved.getOrDefault(sector, defaults);
    }

    @Override
    public void writeLife(Sector sector, LifeTable life) {
        saved.put(sector, life);
    }
}
