package dev.arbitro.benchmark.measure;

import java.util.Arrays;
import java.util.List;

/** The middle of some measurements, which one slow round does not move. */
public final class Median {
    private Median() {}

    public static double of(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    public static double of(List<Double> values) {
        return of(values.stream().mapToDouble(Double::doubleValue).toArray());
    }
}
