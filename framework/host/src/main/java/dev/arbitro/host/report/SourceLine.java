package dev.arbitro.host.report;

import dev.arbitro.host.result.Cause;
import dev.arbitro.host.result.Finding;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of a student's code. */
public record SourceLine(String file, int line) {
    private static final Pattern NAMED = Pattern.compile("([^\\s:]{1,255}\\.java):(\\d{1,9})");

    public static @Nullable SourceLine of(@Nullable String file, @Nullable Integer line) {
        return file == null || line == null ? null : new SourceLine(file, line);
    }

    public static SourceLine of(Cause cause) {
        return new SourceLine(cause.file(), cause.line());
    }

    /** The lines that a message names, in its order. They may be in files that are not the student's. */
    public static Stream<SourceLine> namedIn(String message) {
        return NAMED.matcher(message)
                .results()
                .map(place -> new SourceLine(place.group(1), Integer.parseInt(place.group(2))));
    }

    /** The cause's line, or without one those that the message names. */
    public static Stream<SourceLine> blamedBy(Finding finding) {
        return finding.cause() != null ? Stream.of(of(finding.cause())) : namedIn(finding.message());
    }

    /** Whether this is the file at that path. A trace names a file without its folder. */
    public boolean isIn(String path) {
        return ("/" + path).endsWith("/" + file);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
