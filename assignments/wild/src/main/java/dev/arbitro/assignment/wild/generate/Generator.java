package dev.arbitro.assignment.wild.generate;

import dev.arbitro.assignment.wild.land.Grid;
import java.util.List;
import java.util.Random;

/** The order in which a world is made. */
public final class Generator {
    public static final int SHORTEST_SIDE = 100;

    private Generator() {}

    public static Grid generate(long seed, int height, int width) {
        Random random = new Random(seed);
        Lattice lattice = Lattice.over(height, width, new Noise(random.nextLong()));
        Relief relief = Relief.of(lattice, random);
        Grid grid = new Biomes(relief, new Noise(random.nextLong())).paint(height, width);
        Rivers.draw(relief, grid);
        List<Town> towns = Town.found(relief, grid, random);
        Roads.draw(relief, towns, grid);
        towns.forEach(town -> town.draw(grid));
        return grid;
    }
}
