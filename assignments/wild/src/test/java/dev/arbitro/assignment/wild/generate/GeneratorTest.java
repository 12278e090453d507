package dev.arbitro.assignment.wild.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.api.wild.Zone;
import dev.arbitro.assignment.wild.land.Grid;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A generated world must be one that can be walked. */
class GeneratorTest {
    private static final Grid WORLD = Generator.generate(0, 1000, 1200);

    @Test
    void hasEveryTerrain() {
        assertThat(cells().map(WORLD::terrainAt).collect(Collectors.toSet()))
                .containsExactlyInAnyOrder(Terrain.values());
    }

    @Test
    void aRoadLeadsFromMostTownsToAnother() {
        List<Zone> towns = WORLD.outline().zones();

        long linked =
                towns.stream().filter(town -> reachesAnotherGate(town.exit())).count();

        assertThat(towns).hasSize(60);
        assertThat(linked).as("all but those alone on an island").isGreaterThan(54);
    }

    @Test
    void portsAreByTheSea() {
        assertThat(WORLD.outline().buildings().values())
                .hasSizeGreaterThan(10)
                .allMatch(port -> around(port).map(WORLD::terrainAt).anyMatch(Biomes::isSea));
    }

    @ParameterizedTest
    @CsvSource({"100,100", "100,2000", "460,120"})
    void theSeedAloneDecidesAWorldOfAnyShape(int height, int width) {
        assertThat(text(Generator.generate(7, height, width)))
                .isEqualTo(text(Generator.generate(7, height, width)))
                .isNotEqualTo(text(Generator.generate(8, height, width)));
    }

    private static boolean reachesAnotherGate(Cell gate) {
        Set<Terrain> ways = EnumSet.of(Terrain.ROAD, Terrain.BRIDGE, Terrain.FORD, Terrain.ZONE_EXIT);
        Set<Cell> seen = new HashSet<>(Set.of(gate));
        Deque<Cell> next = new ArrayDeque<>(seen);
        while (!next.isEmpty()) {
            around(next.remove())
                    .filter(cell -> ways.contains(WORLD.terrainAt(cell)) && seen.add(cell))
                    .forEach(next::add);
        }
        return seen.stream()
                        .filter(cell -> WORLD.terrainAt(cell) == Terrain.ZONE_EXIT)
                        .count()
                > 1;
    }

    private static Stream<Cell> around(Cell cell) {
        return Arrays.stream(Direction.values()).map(cell::step).filter(WORLD::contains);
    }

    private static Stream<Cell> cells() {
        return IntStream.range(0, WORLD.height() * WORLD.width())
                .mapToObj(index -> new Cell(index / WORLD.width(), index % WORLD.width()));
    }

    private static List<String> text(Grid grid) {
        return IntStream.range(0, grid.height())
                .mapToObj(y -> grid.line(y, 0, grid.width()))
                .toList();
    }
}
