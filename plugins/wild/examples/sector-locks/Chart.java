package wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.World;
import java.io.IOException;

/** A player's map. */
class Chart {
    final Sector centre;
    private final World world;
    private final SectorMap[][] pieces = new SectorMap[3][3];

    Chart(World world, Sector centre) {
        this.world = world;
        this.centre = centre;
    }

    Terrain at(Cell cell) throws IOException {
        Sector sector = Sector.of(cell);
        int row = (sector.y() - centre.y()) / Sector.SIZE + 1;
        int column = (sector.x() - centre.x()) / Sector.SIZE + 1;
        if (!world.contains(cell) || row < 0 || row > 2 || column < 0 || column > 2) {
            return null;
        }
        if (pieces[row][column] == null) {
            pieces[row][column] = world.readMap(sector);
        }
        return pieces[row][column].terrainAt(cell);
    }
}
