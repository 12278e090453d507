package dev.arbitro.benchmark;

import java.util.Arrays;

/** The middle of some measurements, which one slow round does not move. */
final class Median {
    private Median() {}

    static double of(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
