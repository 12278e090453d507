package dev.arbitro.solution.wild;

import dev.arbitro.api.wild.Sky;
import dev.arbitro.api.wild.Style;

/** How far a player sees. */
record Sight(int rowsEachWay, int columnsEachWay, int radius) {
    private static final int FARTHEST = 7;
    private static final int NEAREST = 3;

    static Sight of(Sky sky, Style style) {
        return style.compact()
                ? new Sight(2, 3, NEAREST)
                : new Sight(6, 8, Math.max(NEAREST, FARTHEST - darkness(sky) - rain(sky)));
    }

    boolean reaches(int dy, int dx) {
        return dy * dy + dx * dx < (radius + 1) * (radius + 1);
    }

    private static int darkness(Sky sky) {
        if (sky.hour() >= 6 && sky.hour() <= 21) {
            return 0;
        }
        return switch (sky.moon()) {
            case 0, 1, 7 -> 3;
            case 4 -> 1;
            default -> 2;
        };
    }

    private static int rain(Sky sky) {
        if (sky.precipitation() > 50) {
            return 2;
        }
        return sky.precipitation() > 20 ? 1 : 0;
    }
}
