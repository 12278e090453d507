package dev.arbitro.assignment.wild.command;

import dev.arbitro.api.wild.Sky;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** The game's clock, weather and moon. */
record Almanac(long seed, long minutes) {
    private static final int MINUTES_A_DAY = 24 * 60;
    private static final int MINUTES_A_FRONT = 5 * 60;
    private static final List<String> MOONS = List.of(
            "new moon",
            "waxing crescent",
            "first quarter",
            "waxing gibbous",
            "full moon",
            "waning gibbous",
            "last quarter",
            "waning crescent");

    static Almanac firstMorning(long seed) {
        return new Almanac(seed, 8 * 60);
    }

    Almanac after(int passed) {
        return new Almanac(seed, minutes + passed);
    }

    /** The moon has a new phase each day, so that a short walk sees several. */
    Sky sky() {
        long front = minutes / MINUTES_A_FRONT;
        long into = minutes % MINUTES_A_FRONT;
        long rain = (rainOf(front) * (MINUTES_A_FRONT - into) + rainOf(front + 1) * into) / MINUTES_A_FRONT;
        return new Sky(
                (int) (minutes % MINUTES_A_DAY / 60), (int) rain, (int) ((minutes / MINUTES_A_DAY + 4) % MOONS.size()));
    }

    String describe() {
        Sky sky = sky();
        String weather = sky.precipitation() > 50 ? "downpour" : sky.precipitation() > 20 ? "rain" : "dry";
        return String.format(
                Locale.ROOT,
                "Day %d, %02d:%02d, %s, %s",
                minutes / MINUTES_A_DAY + 1,
                sky.hour(),
                minutes % 60,
                weather,
                MOONS.get(sky.moon()));
    }

    /** The first morning is dry, and after it two fronts in three. */
    private int rainOf(long front) {
        return front <= 2 ? 0 : Math.max(0, new SplittableRandom(seed * 31 + front).nextInt(300) - 200);
    }
}
