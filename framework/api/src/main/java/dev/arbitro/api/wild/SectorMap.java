package dev.arbitro.api.wild;

/** The terrain of one sector. It never changes, so it can be kept and shared. Only the host implements it. */
public interface SectorMap {
    /** Takes a cell of this sector, in the world's coordinates. */
    Terrain terrainAt(Cell cell);
}
