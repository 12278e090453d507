package dev.arbitro.assignment.wild.generate;

import dev.arbitro.api.wild.Cell;
import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Floods the land from the sea, lowest node first. That gives every node a way downhill, even out of a hollow. */
final class Rivers {
    /** The share of all nodes whose rain makes a river, and one that ships can use. */
    private static final double RIVER = 0.0005;

    private static final double NAVIGABLE = 0.004;

    private Rivers() {}

    static void draw(Relief relief, Grid grid) {
        Lattice lattice = relief.lattice;
        IntStream shore = IntStream.range(0, lattice.size())
                .filter(node -> !relief.isLand(node)
                        && Arrays.stream(lattice.neighboursOf(node)).anyMatch(relief::isLand));
        Lattice.Tree basins = lattice.spread(
                shore,
                (from, to, soFar) -> relief.isLand(to)
                        ? relief.altitude[to] + 0.05 * (lattice.jitter().hash(to, 1) & 255) / 255
                        : Double.POSITIVE_INFINITY,
                node -> false);
        double[] flow = new double[lattice.size()];
        double unit = Math.max(lattice.size(), 40_000);
        for (int index = basins.order.size() - 1; index >= 0; index--) {
            int node = basins.order.get(index);
            int downstream = basins.parents[node];
            if (downstream != Lattice.NONE) {
                flow[node] += (0.3 + relief.moisture[node]) / unit;
                flow[downstream] += flow[node];
                if (flow[node] > RIVER) {
                    for (Cell cell : Lattice.line(lattice.cellOf(node), lattice.cellOf(downstream))) {
                        pour(grid, cell, flow[node] > NAVIGABLE);
                    }
                }
            }
        }
    }

    /** Even a small river is two cells wide, so that nobody steps over it diagonally. */
    private static void pour(Grid grid, Cell centre, boolean navigable) {
        int from = navigable ? -1 : 0;
        for (int dy = from; dy <= 1; dy++) {
            for (int dx = from; dx <= 1; dx++) {
                Cell cell = centre.plus(dy, dx);
                if (grid.contains(cell)
                        && !Biomes.isSea(grid.terrainAt(cell))
                        && grid.terrainAt(cell) != Terrain.NAVIGABLE_RIVER) {
                    grid.set(cell, navigable ? Terrain.NAVIGABLE_RIVER : Terrain.RIVER);
                }
            }
        }
    }
}
