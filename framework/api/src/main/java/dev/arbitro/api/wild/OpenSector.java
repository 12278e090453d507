package dev.arbitro.api.wild;

import java.util.List;

/** A loaded sector: its terrain and its table of encounters. Only the host implements it. */
public interface OpenSector extends SectorMap {
    /** The table as it was when the sector was opened. The list cannot be changed. */
    List<Encounter> encounters();

    /** Unloads the sector, once, and saves its table: the same encounters in the same order, with today's counts. */
    void close(List<Encounter> encounters);
}
