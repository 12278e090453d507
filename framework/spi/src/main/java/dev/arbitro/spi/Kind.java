package dev.arbitro.spi;

import java.util.Locale;

/** The ways in which a submission goes wrong. */
public enum Kind {
    /** A rule of the assignment is broken, or an assertion failed. */
    VIOLATION,
    DEADLOCK,
    EXCEPTION,
    BUSY_WAIT,
    RACE,
    /** Too many steps, threads or bytes. */
    LIMIT,
    /** A call that submissions may not make. */
    FORBIDDEN;

    /** The name in results, such as {@code busy-wait}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
