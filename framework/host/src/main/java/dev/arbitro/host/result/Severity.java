package dev.arbitro.host.result;

import java.util.Locale;

/** Whether a finding costs points. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
