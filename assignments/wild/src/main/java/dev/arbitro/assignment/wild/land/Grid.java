package dev.arbitro.assignment.wild.land;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.SectorMap;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.api.wild.Zone;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of terrain in memory, as the letters that a map file holds. */
public final class Grid implements SectorMap {
    public static final int LONGEST_SIDE = 10_000;

    private final int height;
    private final int width;
    private final byte[] letters;

    public Grid(int height, int width) {
        this.height = height;
        this.width = width;
        this.letters = new byte[height * width];
    }

    /** The lines must be equally long. */
    public static Grid of(List<String> lines) {
        Grid grid = new Grid(lines.size(), lines.get(0).length());
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                grid.setLetter(y, x, lines.get(y).charAt(x));
            }
        }
        return grid;
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public boolean contains(Cell cell) {
        return cell.y() >= 0 && cell.y() < height && cell.x() >= 0 && cell.x() < width;
    }

    @Override
    public Terrain terrainAt(Cell cell) {
        return terrainAt(cell.y(), cell.x());
    }

    public Terrain terrainAt(int y, int x) {
        return Legend.terrainOf(letters[y * width + x]);
    }

    public void set(Cell cell, Terrain terrain) {
        setLetter(cell.y(), cell.x(), terrain.letter());
    }

    public void setLetter(int y, int x, char letter) {
        letters[y * width + x] = (byte) (letter >= ' ' && letter <= '~' ? letter : Legend.UNLISTED);
    }

    public String line(int y, int fromX, int length) {
        return new String(letters, y * width + fromX, length, StandardCharsets.US_ASCII);
    }

    /** Row by row. */
    public Stream<Cell> cellsWith(char letter) {
        return IntStream.range(0, letters.length)
                .filter(index -> letters[index] == letter)
                .mapToObj(index -> new Cell(index / width, index % width));
    }

    /** Each exit is a zone's, and each port has a building. */
    public Outline outline() {
        List<Zone> zones = new ArrayList<>();
        Map<Thing, Cell> buildings = new LinkedHashMap<>();
        cellsWith(Terrain.ZONE_EXIT.letter()).forEach(exit -> zones.add(new Zone(TownNames.of(zones.size()), exit)));
        cellsWith(Terrain.PORT.letter())
                .forEach(port -> buildings.put(new Thing(Thing.Kind.BUILDING, buildings.size()), port));
        return new Outline(height, width, zones, buildings);
    }
}
