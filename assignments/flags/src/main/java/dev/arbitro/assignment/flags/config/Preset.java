package dev.arbitro.assignment.flags.config;

import dev.arbitro.api.flags.Settings;
import dev.arbitro.spi.Refusal;
import java.time.Duration;
import java.util.Arrays;

/** The two columns of the original's table. */
public enum Preset {
    EASY(new Settings(2, 10, Duration.ofSeconds(3), 60, 20, 5, 5, 10, 20, Duration.ZERO)),
    HARD(new Settings(4, 400, Duration.ofSeconds(1), 120, 40, 5, 40, 200, 200, Duration.ZERO));

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Settings settings;

    Preset(Settings settings) {
        this.settings = settings;
    }

    public static Preset named(String name) throws Refusal {
        return Arrays.stream(values())
                .filter(preset -> preset.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no preset " + name + ". The presets are easy and hard."));
    }

    public Settings settings() {
        return settings;
    }
}
