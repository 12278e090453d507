package dev.arbitro.host.result;

import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Need;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fact about a submission, without points.
 *
 * @param rule the rule that a referee saw broken
 * @param needs none in a replay, for a warning other than of polling, and in what version 0.1.0 has stored
 * @param sizes for an error that needs a large game, a sentence on the smallest that fails and the largest that passes
 * @param notes conditions of the failure that are easily overlooked
 * @param replay the token that shows it again; none for a finding on live threads or of the watchdog
 */
public record Finding(
        Kind kind,
        Severity severity,
        @Nullable String rule,
        @Nullable Need needs,
        @Nullable Cause cause,
        @Nullable String sizes,
        String message,
        List<String> notes,
        @Nullable String help,
        @Nullable String replay,
        @Nullable Trace trace) {

    public static Finding unrepeatable(
            Kind kind, Severity severity, @Nullable String rule, String message, @Nullable String help) {
        Need needs = severity == Severity.ERROR ? Need.NOTHING : null;
        return new Finding(kind, severity, rule, needs, null, null, message, List.of(), help, null, null);
    }

    public boolean costsPoints() {
        return severity == Severity.ERROR;
    }

    public Finding as(Severity newSeverity) {
        return new Finding(kind, newSeverity, rule, needs, cause, sizes, message, notes, help, replay, trace);
    }

    public Finding needing(@Nullable Need need) {
        return new Finding(
                kind,
                severity,
                rule,
                need,
                cause,
                need == Need.LARGE_GAME ? sizes : null,
                message,
                notes,
                help,
                replay,
                trace);
    }

    public Finding withSizes(@Nullable String sentence) {
        return new Finding(kind, severity, rule, needs, cause, sentence, message, notes, help, replay, trace);
    }
}
