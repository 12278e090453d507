package dev.arbitro.assignment.wild.files;

import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.spi.TextFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Terrain as lines of letters: the whole world in {@code mappa.wls}, and a sector in a {@code .map} file. */
public final class MapText {
    private static final String END = "$";
    private static final int MOST_LINES = 100_000;
    private static final int MOST_WORLD_BYTES = (Grid.LONGEST_SIDE + 2) * (Grid.LONGEST_SIDE + 2);
    private static final int MOST_SECTOR_BYTES = 1 << 16;

    private MapText() {}

    public static Grid readWorld(Path file) throws IOException {
        List<String> lines = linesOf(file, MOST_WORLD_BYTES);
        int last = lines.size() - 1;
        if (last < 1 || !lines.get(last).strip().equals(END)) {
            throw new BadFile(file, Math.max(1, lines.size()), "the map is cut short: no line " + END + " ends it");
        }
        List<String> rows = lines.subList(0, last);
        int width = commonestLength(rows);
        requireWidth(file, rows, width);
        Limits.requireWorldSize(file, rows.size(), width);
        return Limits.requireFewPlaces(file, Grid.of(rows));
    }

    static void writeWorld(Grid grid, Path file) throws IOException {
        try (BufferedWriter writer = Files.newBufferedWriter(file)) {
            for (int y = 0; y < grid.height(); y++) {
                writer.append(grid.line(y, 0, grid.width())).append('\n');
            }
            writer.append(END).append('\n');
        }
    }

    static SectorMap readSector(Path file, Sector sector) throws IOException {
        List<String> rows;
        try {
            rows = linesOf(file, MOST_SECTOR_BYTES);
        } catch (NoSuchFileException e) {
            throw new BadFile(
                    file,
                    "is missing: it holds the cells " + sector.corner() + " to "
                            + sector.plus(1, 1).corner().plus(-1, -1) + ", and `grader wild convert` writes it");
        }
        requireWidth(file, rows, Sector.SIZE);
        if (rows.size() != Sector.SIZE) {
            throw new BadFile(
                    file,
                    Math.min(rows.size(), Sector.SIZE) + 1,
                    "a sector has " + Sector.SIZE + " lines, not " + rows.size());
        }
        Grid grid = Grid.of(rows);
        return cell -> grid.terrainAt(cell.y() - sector.y(), cell.x() - sector.x());
    }

    static void writeSector(Grid grid, Sector sector, Path file) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < Sector.SIZE; row++) {
            text.append(grid.line(sector.y() + row, sector.x(), Sector.SIZE)).append('\n');
        }
        Files.writeString(file, text);
    }

    /** Without the empty lines at the end. Spaces are terrain, so they are kept. */
    private static List<String> linesOf(Path file, int mostBytes) throws IOException {
        List<String> lines =
                TextFile.read(file, mostBytes).lines().limit(MOST_LINES + 1).toList();
        if (lines.size() > MOST_LINES) {
            throw new BadFile(file, "has more than " + MOST_LINES + " lines");
        }
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return lines.subList(0, end);
    }

    /** The first line cannot set the width, since it may be the damaged one. */
    private static int commonestLength(List<String> rows) {
        Map<Integer, Long> counts =
                rows.stream().collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static void requireWidth(Path file, List<String> rows, int width) throws BadFile {
        for (int row = 0; row < rows.size(); row++) {
            int length = rows.get(row).length();
            if (length != width) {
                String hint = length < width ? " (spaces are terrain, and must not be trimmed)" : "";
                throw new BadFile(file, row + 1, "has " + length + " characters, not " + width + hint);
            }
        }
    }
}
