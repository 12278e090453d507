package dev.arbitro.api.rules;

import java.util.Locale;

/** One step of a path. */
public enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT;

    /** As a player types it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
