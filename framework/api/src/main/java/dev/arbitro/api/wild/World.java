package dev.arbitro.api.wild;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The world's files. Any thread may use them, and every read is counted. Only the host implements it. */
public interface World {
    /** In cells, and a multiple of {@link Sector#SIZE}. */
    int height();

    /** In cells, and a multiple of {@link Sector#SIZE}. */
    int width();

    default boolean contains(Cell cell) {
        return cell.y() >= 0 && cell.y() < height() && cell.x() >= 0 && cell.x() < width();
    }

    List<Zone> zones();

    /** The buildings that stand at boot, each on a cell that can be entered. */
    Map<Thing, Cell> buildings();

    /** Reads a sector's terrain without loading the sector. It may be slow. */
    SectorMap readMap(Sector sector) throws IOException;

    /** Loads a sector, which must not be open already. It may be slow. If it fails, the sector is not open. */
    OpenSector open(Sector sector) throws IOException;
}
