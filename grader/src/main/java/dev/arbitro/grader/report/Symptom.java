package dev.arbitro.grader.report;

import dev.arbitro.host.report.Plain;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.Severity;
import dev.arbitro.spi.Kind;
import org.jspecify.annotations.Nullable;

/** How a mistake shows. */
public record Symptom(
        Kind kind, Severity severity, @Nullable String rule) {
    public static Symptom of(Finding finding) {
        return new Symptom(finding.kind(), finding.severity(), finding.rule());
    }

    public String title() {
        return switch (kind) {
            case VIOLATION -> rule == null ? "An assertion fails" : "The rule “" + Plain.line(rule) + "” is broken";
            case DEADLOCK -> "Deadlock";
            case EXCEPTION -> "An exception is thrown";
            case BUSY_WAIT -> "Busy-waiting";
            case RACE -> "Data race";
            case LIMIT -> "A limit is passed";
            case FORBIDDEN -> "A forbidden call";
        };
    }
}
