package dev.arbitro.assignment.wild.generate;

/** Smooth gradient noise, mostly between -0.5 and 0.5, with features about one unit across. */
record Noise(long seed) {
    double at(double y, double x) {
        int top = (int) Math.floor(y);
        int left = (int) Math.floor(x);
        double dy = y - top;
        double dx = x - left;
        double upper = blend(slope(top, left, dy, dx), slope(top, left + 1, dy, dx - 1), dx);
        double lower = blend(slope(top + 1, left, dy - 1, dx), slope(top + 1, left + 1, dy - 1, dx - 1), dx);
        return blend(upper, lower, dy);
    }

    /** Each octave is finer and fainter, and is turned so that no axis shows. */
    double fractal(double y, double x, int octaves) {
        return octaves == 0 ? 0 : at(y, x) + 0.55 * fractal(1.6 * y + 1.2 * x + 7.3, 1.6 * x - 1.2 * y, octaves - 1);
    }

    /** Bits that depend on the point, and are unrelated to its neighbours'. */
    long hash(int y, int x) {
        long bits = seed + y * 0x9E3779B97F4A7C15L + x * 0xC2B2AE3D27D4EB4FL;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    private double slope(int y, int x, double dy, double dx) {
        long bits = hash(y, x);
        return ((byte) bits * dy + (byte) (bits >> 8) * dx) / 128;
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    }
}
