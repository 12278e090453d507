package dev.arbitro.solution.wild;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.World;
import java.io.IOException;
import java.util.Optional;

/** The terrain of 3 by 3 sectors, cell by cell. */
record PlayerMap(Cell corner, Terrain[][] cells) {
    static final PlayerMap EMPTY = new PlayerMap(null, null);

    PlayerMap around(Sector centre, World world) throws IOException {
        Cell origin = centre.plus(-1, -1).corner();
        if (origin.equals(corner)) {
            return this;
        }
        Terrain[][] copy = new Terrain[60][60];
        for (int piece = 0; piece < 9; piece++) {
            Sector sector = centre.plus(piece / 3 - 1, piece % 3 - 1);
            if (world.contains(sector.corner())) {
                SectorMap map = world.readMap(sector);
                for (int y = sector.y(); y < sector.y() + 20; y++) {
                    for (int x = sector.x(); x < sector.x() + 20; x++) {
                        copy[y - origin.y()][x - origin.x()] = map.terrainAt(new Cell(y, x));
                    }
                }
            }
        }
        return new PlayerMap(origin, copy);
    }

    Optional<Terrain> terrainAt(Cell cell) {
        int y = cell.y() - corner.y();
        int x = cell.x() - corner.x();
        return y < 0 || y >= 60 || x < 0 || x >= 60 ? Optional.empty() : Optional.ofNullable(cells[y][x]);
    }
}
