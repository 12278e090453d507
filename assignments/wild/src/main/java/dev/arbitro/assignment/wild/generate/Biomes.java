package dev.arbitro.assignment.wild.generate;

import dev.arbitro.api.wild.Terrain;
import dev.arbitro.assignment.wild.land.Grid;
import java.util.stream.IntStream;

/** Gives each cell the terrain of its altitude and climate, with patches small enough to show in a player's view. */
record Biomes(Relief relief, Noise detail) {
    private static final double SHELF = -0.07;

    Grid paint(int height, int width) {
        Grid grid = new Grid(height, width);
        IntStream.range(0, height).parallel().forEach(y -> {
            for (int x = 0; x < width; x++) {
                grid.setLetter(y, x, terrainAt(y, x).letter());
            }
        });
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                if (isShore(grid, y, x)) {
                    boolean sandy = detail.at(y / 60.0, x / 60.0) > 0;
                    grid.setLetter(y, x, (sandy ? Terrain.BEACH : Terrain.COAST).letter());
                }
            }
        }
        return grid;
    }

    static boolean isSea(Terrain terrain) {
        return terrain == Terrain.SEA || terrain == Terrain.SHALLOWS || terrain == Terrain.REEF;
    }

    private static boolean isShore(Grid grid, int y, int x) {
        return !isSea(grid.terrainAt(y, x))
                && (isSea(grid.terrainAt(y - 1, x))
                        || isSea(grid.terrainAt(y + 1, x))
                        || isSea(grid.terrainAt(y, x - 1))
                        || isSea(grid.terrainAt(y, x + 1)));
    }

    private Terrain terrainAt(int y, int x) {
        Lattice lattice = relief.lattice;
        double altitude = lattice.sample(relief.altitude, y, x);
        if (altitude < SHELF) {
            return Terrain.SEA;
        }
        double patch = detail.fractal(y / 7.0, x / 7.0, 2);
        double warmth = lattice.sample(relief.warmth, y, x) + 0.03 * patch;
        if (altitude <= 0) {
            return warmth > 0.65 && altitude < SHELF / 2 && patch > 0.25 ? Terrain.REEF : Terrain.SHALLOWS;
        }
        double moisture = lattice.sample(relief.moisture, y, x) + 0.35 * patch;
        double height = altitude + 0.06 * altitude * detail.at(x / 5.0, y / 5.0);
        if (height > 0.88) {
            return height > 0.97 ? Terrain.PEAK : moisture > 0.7 ? Terrain.FORESTED_MOUNTAIN : Terrain.MOUNTAIN;
        }
        if (warmth < 0.14 + 0.08 * height) {
            return Terrain.ARCTIC;
        }
        if (height > 0.74) {
            return moisture > 0.55 ? Terrain.FORESTED_HILL : moisture < 0.12 ? Terrain.PLATEAU : Terrain.HILL;
        }
        return lowland(height, moisture, warmth);
    }

    private static Terrain lowland(double height, double moisture, double warmth) {
        if (moisture > 0.85 && height < 0.15) {
            return Terrain.SWAMP;
        }
        if (moisture > 0.58) {
            return warmth + 0.4 * moisture > 1 ? Terrain.JUNGLE : Terrain.FOREST;
        }
        if (moisture < 0.9 * (warmth - 0.5)) {
            return Terrain.DESERT;
        }
        if (moisture < 0.7 * (0.38 - warmth)) {
            return Terrain.WASTELAND;
        }
        return moisture < 0.22 ? Terrain.PLAIN : Terrain.FIELD;
    }
}
