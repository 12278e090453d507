package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** What a world may be, whichever kind of file it comes from. */
final class Limits {
    private static final int MOST_PLACES = 20_000;

    private Limits() {}

    static void requireWorldSize(Path file, long height, long width) throws BadFile {
        if (!LongStream.of(height, width)
                .allMatch(side -> side > 0 && side <= Grid.LONGEST_SIDE && side % Sector.SIZE == 0)) {
            throw new BadFile(
                    file,
                    "is " + height + " high and " + width + " wide, but each side must be a multiple of " + Sector.SIZE
                            + ", up to " + Grid.LONGEST_SIDE);
        }
    }

    /** Each is loaded at boot. So many come only from a picture whose palette an editor has reordered. */
    static Grid requireFewPlaces(Path file, Grid grid) throws BadFile {
        for (Terrain place : List.of(Terrain.ZONE_EXIT, Terrain.PORT)) {
            Optional<Cell> tooMany =
                    grid.cellsWith(place.letter()).skip(MOST_PLACES).findFirst();
            if (tooMany.isPresent()) {
                throw new BadFile(
                        file,
                        "cell " + tooMany.get() + ": more than " + MOST_PLACES + " cells are " + place
                                + ". Has the palette been reordered?");
            }
        }
        return grid;
    }
}
