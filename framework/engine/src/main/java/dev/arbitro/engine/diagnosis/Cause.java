package dev.arbitro.engine.diagnosis;

import dev.arbitro.engine.problem.Place;
import java.util.Arrays;
import java.util.Locale;

/**
 * The mistake behind an error.
 *
 * @param place the line to change
 * @param message says what happens there, and not how to mend it
 */
public record Cause(Mistake mistake, Place place, String message) {
    /** Results have these names, in lower case and with hyphens. */
    public enum Mistake {
        LOST_UPDATE,
        CHECK_THEN_ACT,
        EARLY_SIGNAL,
        MISSING_LOCK,
        WAIT_UNDER_IF,
        WAIT_WITHOUT_CONDITION,
        CHECK_OUTSIDE_MONITOR,
        MISSING_SIGNAL,
        WRONG_WAITER,
        STOLEN_PERMIT,
        RELEASE_WITHOUT_ACQUIRE,
        LOCK_ORDER,
        WAIT_HOLDING_LOCK,
        LOCK_NOT_SHARED,
        READ_LOCK,
        LOCK_NOT_RELEASED,
        IGNORED_TIMEOUT,
        IGNORED_INTERRUPT,
        SLEEP_FOR_SIGNAL,
        POLLING,
        MISSING_VOLATILE,
        LEFT_RUNNING,
        UNGUARDED_COLLECTION,
        THROWS
    }

    public String id() {
        return mistake.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A place among the arguments reads "line 12", and has its file's name if that is another. */
    static Cause of(Mistake mistake, Place place, String format, Object... arguments) {
        Object[] worded = Arrays.stream(arguments)
                .map(each -> each instanceof Place other
                        ? "line " + other.line() + (other.file().equals(place.file()) ? "" : " of " + other.file())
                        : each)
                .toArray();
        return new Cause(mistake, place, String.format(Locale.ROOT, format, worded));
    }
}
