package dev.arbitro.assignment.wild.generate;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Altitude and moisture at each node. Both are ranks, so that every seed has its share of peaks and of deserts. */
final class Relief {
    private static final double SEA_SHARE = 0.5;

    final Lattice lattice;

    /** From -1 to 0 in the sea, and from there to 1 on land. */
    final double[] altitude;

    /** From 0 to 1. */
    final double[] moisture;

    /** About 0 in the north and 1 in the south. */
    final double[] warmth;

    /** A value at a point, in units of about the world's side. */
    @FunctionalInterface
    private interface Field {
        double at(double y, double x);
    }

    private Relief(Lattice lattice, double[] altitude, double[] moisture, double[] warmth) {
        this.lattice = lattice;
        this.altitude = altitude;
        this.moisture = moisture;
        this.warmth = warmth;
    }

    static Relief of(Lattice lattice, Random random) {
        double[] continents = ranks(continents(lattice, random), node -> true);
        IntPredicate isLand = node -> continents[node] > SEA_SHARE;
        Noise ridges = new Noise(random.nextLong());
        Noise rain = new Noise(random.nextLong());
        Noise wind = new Noise(random.nextLong());

        double[] heights = evaluate(lattice, (y, x) -> {
            double ridge = Math.max(0, 1 - 3 * Math.abs(ridges.fractal(4 * y, 4 * x, 5)));
            return 0.25 + ridge * ridge * (0.9 + ridges.at(3 * x + 9, 3 * y)) + 0.35 * wind.fractal(25 * y, 25 * x, 4);
        });
        Arrays.setAll(heights, node -> Math.sqrt(Math.max(0, continents[node] - SEA_SHARE)) * (0.4 + heights[node]));
        double[] altitude = ranks(heights, isLand);
        Arrays.setAll(altitude, node -> isLand.test(node) ? altitude[node] : continents[node] / SEA_SHARE - 1);

        double[] warmth = evaluate(lattice, (y, x) -> 0.25 * wind.fractal(5 * x, 5 * y, 6));
        Arrays.setAll(warmth, node -> warmth[node] + (double) node / lattice.size());
        return new Relief(
                lattice, altitude, ranks(evaluate(lattice, (y, x) -> rain.fractal(6 * y, 6 * x, 7)), isLand), warmth);
    }

    boolean isLand(int node) {
        return altitude[node] > 0;
    }

    /** Warped noise that sinks towards the edges, so that the sea surrounds the land. */
    private static double[] continents(Lattice lattice, Random random) {
        Noise shape = new Noise(random.nextLong());
        Noise warp = new Noise(random.nextLong());
        double[] heights = evaluate(
                lattice,
                (y, x) -> shape.fractal(
                        3.5 * y + 0.6 * warp.fractal(3 * y, 3 * x, 2),
                        3.5 * x + 0.6 * warp.fractal(3 * x + 5, 3 * y, 2),
                        8));
        Arrays.setAll(heights, node -> {
            int row = node / lattice.columns();
            double y = 2.0 * row / (lattice.rows() - 1) - 1;
            double x = 2.0 * (node % lattice.columns()) / (lattice.columns() - 1) - 1;
            double inland = (1 - y * y) * (1 - x * x);
            double ragged = 1 + 0.8 * warp.fractal(6 * y, 6 * x, 6);
            return heights[node] - 0.12 * ragged / (inland + 0.04);
        });
        return heights;
    }

    private static double[] evaluate(Lattice lattice, Field field) {
        double side = Math.sqrt(lattice.size());
        double[] values = new double[lattice.size()];
        Arrays.parallelSetAll(values, node -> {
            int row = node / lattice.columns();
            return field.at(row / side, node % lattice.columns() / side);
        });
        return values;
    }

    /** For each value, the share of the counted ones that are no greater. */
    private static double[] ranks(double[] values, IntPredicate counted) {
        double[] sorted = IntStream.range(0, values.length)
                .filter(counted)
                .mapToDouble(node -> values[node])
                .sorted()
                .toArray();
        return Arrays.stream(values)
                .map(value -> Math.abs(Arrays.binarySearch(sorted, value) + 1.0) / sorted.length)
                .toArray();
    }
}
