package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.assignment.wild.land.Outline;
import java.io.IOException;

/** Where a world is kept. Any thread may use it, but only one at a time for the table of any one sector. */
sealed interface Store permits WorldFolder, MemoryStore {
    Outline outline();

    SectorMap readMap(Sector sector) throws IOException;

    /** The defaults, if the sector's table was never saved. */
    LifeTable readLife(Sector sector) throws IOException;

    void writeLife(Sector sector, LifeTable life) throws IOException;
}
