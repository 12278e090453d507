package dev.arbitro.assignment.wild.generate;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Direction;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.assignment.wild.land.Legend;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A walled zone with a street around it, and a port if the sea is near. */
record Town(int node, Cell centre) {
    private static final List<String> PLAN =
            List.of(" ::::::: ", ":III@III:", ":I     I:", ":I     I:", ":I     I:", ":IIIIIII:", " ::::::: ");

    /** A larger world has its towns further apart. */
    private static final int MOST = 60;

    private static final int CELLS_FOR_A_TOWN = 5_000;
    private static final int QUAY_ROAD = 12;

    /** Sites by the sea are tried first, for a third of the towns. */
    static List<Town> found(Relief relief, Grid grid, Random random) {
        int cells = grid.height() * grid.width();
        int wanted = Math.min(MOST, cells / CELLS_FOR_A_TOWN);
        double apart = 0.4 * Math.sqrt((double) relief.lattice.size() / wanted);
        List<Town> towns = new ArrayList<>();
        for (int tries = 0; tries < 1_000 * wanted && towns.size() < wanted; tries++) {
            int node = random.nextInt(relief.lattice.size());
            Town town = new Town(node, relief.lattice.cellOf(node));
            boolean needsPort = towns.size() * 3 < wanted && tries < 500 * wanted;
            if (relief.isLand(node)
                    && relief.altitude[node] < 0.7
                    && towns.stream().allMatch(other -> relief.lattice.distance(node, other.node) > apart)
                    && town.fits(grid)
                    && (!needsPort || !town.wayToTheSea(grid).isEmpty())) {
                towns.add(town);
            }
        }
        return towns;
    }

    void draw(Grid grid) {
        List<Cell> way = wayToTheSea(grid);
        way.forEach(cell -> Roads.pave(grid, cell));
        if (!way.isEmpty()) {
            grid.set(way.get(way.size() - 1), Terrain.PORT);
        }
        plan().forEach(grid::set);
    }

    private boolean fits(Grid grid) {
        return plan().keySet().stream()
                .allMatch(cell -> grid.contains(cell)
                        && !Biomes.isSea(grid.terrainAt(cell))
                        && !Legend.needsBoat(grid.terrainAt(cell))
                        && grid.terrainAt(cell) != Terrain.ARCTIC);
    }

    /** The plan's corners are left as they are, which rounds the street. */
    private Map<Cell, Terrain> plan() {
        Map<Cell, Terrain> cells = new LinkedHashMap<>();
        for (int row = 0; row < PLAN.size(); row++) {
            String line = PLAN.get(row);
            for (int column = line.indexOf(':'); column <= line.lastIndexOf(':'); column++) {
                cells.put(
                        centre.plus(row - PLAN.size() / 2, column - line.length() / 2),
                        Legend.terrainOf(line.charAt(column)));
            }
        }
        return cells;
    }

    /** The shortest straight way that ends on the shore outside the street, or none. */
    private List<Cell> wayToTheSea(Grid grid) {
        for (int length = 6; length <= QUAY_ROAD; length++) {
            for (Direction direction : Direction.values()) {
                Cell water = centre.plus(length * direction.dy(), length * direction.dx());
                Cell shore = water.step(direction.opposite());
                if (grid.contains(water)
                        && Biomes.isSea(grid.terrainAt(water))
                        && !Biomes.isSea(grid.terrainAt(shore))) {
                    return Lattice.line(centre, shore);
                }
            }
        }
        return List.of();
    }
}
