package dev.arbitro.assignment.wild.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** A file that cannot be used. The message names the file, the place in it and the cause. */
public final class BadFile extends IOException {
    private static final int MOST_LINES = 100_000;
    private static final int MOST_PLACES = 20_000;

    BadFile(Path file, String problem) {
        super(file + ": " + problem);
    }

    BadFile(Path file, int line, String problem) {
        this(file, "line " + line + ": " + problem);
    }

    /** For many failures the JDK's own message is the bare path. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file";
        }
        if (failure instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + ": a file is in the way of a folder";
        }
        return String.valueOf(failure.getMessage());
    }

    /** Refuses a folder, a device or a file that is too large before reading any of it. */
    static byte[] read(Path file, long mostBytes) throws IOException {
        long size = Files.size(file);
        if (!Files.isRegularFile(file)) {
            throw new BadFile(file, "is not a file");
        }
        if (size > mostBytes) {
            throw new BadFile(file, "has " + size + " bytes, and the limit is " + mostBytes);
        }
        return Files.readAllBytes(file);
    }

    /** Takes any line ending, and drops a byte-order mark and empty lines at the end. Spaces are kept. */
    static List<String> readLines(Path file, long mostBytes) throws IOException {
        String text = new String(read(file, mostBytes), UTF_8);
        List<String> lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .lines()
                .limit(MOST_LINES + 1)
                .toList();
        if (lines.size() > MOST_LINES) {
            throw new BadFile(file, "has more than " + MOST_LINES + " lines");
        }
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return lines.subList(0, end);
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

    static void requireWorldSize(Path file, long height, long width) throws BadFile {
        if (!LongStream.of(height, width)
                .allMatch(side -> side > 0 && side <= Grid.LONGEST_SIDE && side % Sector.SIZE == 0)) {
            throw new BadFile(
                    file,
                    "is " + height + " high and " + width + " wide, but each side must be a multiple of " + Sector.SIZE
                            + ", up to " + Grid.LONGEST_SIDE);
        }
    }
}
