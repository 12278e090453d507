package dev.arbitro.assignment.wild.land;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Encounter;
import dev.arbitro.api.wild.OpenSector;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.api.wild.Terrain;
import java.util.List;
import java.util.function.Consumer;

/** One sector's view of some terrain, which refuses the cells of all others. */
public record SectorPatch(Sector sector, SectorMap terrain) implements SectorMap {
    @Override
    public Terrain terrainAt(Cell cell) {
        if (!Sector.of(cell).equals(sector)) {
            throw new IllegalArgumentException("the cell " + cell + " is not in the sector " + sector);
        }
        return terrain.terrainAt(cell);
    }

    /** The sector as a loader gets it when it opens it. */
    public OpenSector opened(List<Encounter> table, Consumer<List<Encounter>> close) {
        return new OpenSector() {
            @Override
            public Terrain terrainAt(Cell cell) {
                return SectorPatch.this.terrainAt(cell);
            }

            @Override
            public List<Encounter> encounters() {
                return table;
            }

            @Override
            public void close(List<Encounter> encounters) {
                close.accept(List.copyOf(encounters));
            }
        };
    }
}
