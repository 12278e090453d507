package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.assignment.wild.land.Outline;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A world that has no files. */
record Memory(Grid grid, Outline outline, Life defaults, Map<Sector, Life> saved) implements Store {
    static Memory of(Grid grid) throws IOException {
        return new Memory(grid, grid.outline(), Life.builtIn(), new ConcurrentHashMap<>());
    }

    @Override
    public SectorMap readMap(Sector sector) {
        return grid;
    }

    @Override
    public Life readLife(Sector sector) {
        return saved.getOrDefault(sector, defaults);
    }

    @Override
    public void writeLife(Sector sector, Life life) {
        saved.put(sector, life);
    }
}
