package dev.arbitro.assignment.wild.land;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Sector;
import dev.arbitro.api.wild.Thing;
import dev.arbitro.api.wild.Zone;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is known of a world before any sector is read. */
public record Outline(int height, int width, List<Zone> zones, Map<Thing, Cell> buildings) {
    public Outline {
        zones = List.copyOf(zones);
        buildings = Collections.unmodifiableMap(new LinkedHashMap<>(buildings));
    }

    public static Outline empty(int height, int width) {
        return new Outline(height, width, List.of(), Map.of());
    }

    public boolean contains(Cell cell) {
        return cell.y() >= 0 && cell.y() < height && cell.x() >= 0 && cell.x() < width;
    }

    /** From the north-west, row by row. */
    public Stream<Sector> sectors() {
        int across = width / Sector.SIZE;
        return IntStream.range(0, height / Sector.SIZE * across)
                .mapToObj(index -> new Sector(0, 0).plus(index / across, index % across));
    }
}
