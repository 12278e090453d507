package dev.arbitro.assignment.wild.generate;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import dev.arbitro.assignment.wild.land.Legend;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Joins each town to two that were founded before it. Roads keep low, and share their way where they can. */
final class Roads {
    private static final int NEIGHBOURS = 2;
    private static final double PAVED = 0.5;

    private Roads() {}

    static void draw(Relief relief, List<Town> towns, Grid grid) {
        Lattice lattice = relief.lattice;
        double[] costs = new double[lattice.size()];
        Arrays.setAll(costs, node -> costOf(node, relief, grid));
        BitSet founded = new BitSet();
        for (Town town : towns) {
            List<Integer> reached = new ArrayList<>();
            Lattice.Tree ways = lattice.spread(
                    IntStream.of(town.node()),
                    (from, to, soFar) -> soFar + lattice.distance(from, to) * costs[to],
                    node -> founded.get(node) && reached.add(node) && reached.size() == NEIGHBOURS);
            for (int end : reached) {
                for (int node = end; ways.parents[node] != Lattice.NONE; node = ways.parents[node]) {
                    costs[node] = PAVED;
                    Lattice.line(lattice.cellOf(node), lattice.cellOf(ways.parents[node]))
                            .forEach(cell -> pave(grid, cell));
                }
            }
            founded.set(town.node());
        }
    }

    static void pave(Grid grid, Cell cell) {
        grid.set(
                cell,
                switch (grid.terrainAt(cell)) {
                    case RIVER, FORD -> Terrain.FORD;
                    case NAVIGABLE_RIVER, BRIDGE, SEA, SHALLOWS, REEF -> Terrain.BRIDGE;
                    default -> Terrain.ROAD;
                });
    }

    private static double costOf(int node, Relief relief, Grid grid) {
        Cell cell = relief.lattice.cellOf(node);
        if (!relief.isLand(node) || !grid.contains(cell) || Biomes.isSea(grid.terrainAt(cell))) {
            return Double.POSITIVE_INFINITY;
        }
        Terrain terrain = grid.terrainAt(cell);
        double winding = 2 + 3 * relief.lattice.jitter().fractal(cell.y() / 40.0, cell.x() / 40.0, 2);
        return Legend.needsBoat(terrain)
                ? 30
                : Math.max(1, winding) * Legend.of(terrain).cost() / 2;
    }
}
