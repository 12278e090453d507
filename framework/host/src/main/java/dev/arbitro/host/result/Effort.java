package dev.arbitro.host.result;

import java.util.Locale;

/** How much searching a grade rests on. */
public enum Effort {
    QUICK(12),
    NORMAL(100),
    DEEP(1_000);

    private final int percent;

    Effort(int percent) {
        this.percent = percent;
    }

    /** Scales an amount that is stated for normal effort. */
    public long scale(long normal) {
        return normal * percent / 100;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
