package dev.arbitro.host.report;

import java.io.File;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a student's text from acting on a terminal. */
public final class Plain {
    private static final Pattern ACTIVE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\uFFFE\\uFFFF]");
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern ACTIVE_IN_DOUBLE_QUOTES = Pattern.compile("[\"$`!\\\\]");

    private Plain() {}

    /** Shows control characters, line breaks included, as escapes. */
    public static String line(String text) {
        return ACTIVE.matcher(text)
                .replaceAll(
                        found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
    }

    /** Keeps line breaks. What is left can stand in XML too. */
    public static String text(String text) {
        return lines(text).collect(Collectors.joining("\n"));
    }

    public static Stream<String> lines(String text) {
        return text.replace("\t", "    ").lines().map(Plain::line);
    }

    /**
     * One argument of a command that may be pasted into a shell. A report is often read on another system than the one
     * that wrote it, so this takes double quotes where it can: cmd.exe knows no others.
     */
    public static String argument(String text) {
        return argument(text, File.separatorChar == '\\');
    }

    static String argument(String text, boolean onWindows) {
        if (SAFE_IN_A_SHELL.matcher(text).matches()) {
            return text;
        }
        String shown = line(text);
        if (onWindows) {
            // No path there holds a quote, but a backslash at its end would escape the closing one.
            return '"' + shown + (shown.endsWith("\\") ? "\\" : "") + '"';
        }
        return ACTIVE_IN_DOUBLE_QUOTES.matcher(shown).find()
                ? "'" + shown.replace("'", "'\\''") + "'"
                : '"' + shown + '"';
    }
}
