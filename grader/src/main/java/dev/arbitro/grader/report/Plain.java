package dev.arbitro.grader.report;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a student's text from acting on a terminal. */
public final class Plain {
    private static final Pattern ACTIVE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\uFFFE\\uFFFF]");
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w@%+=:,./-]+");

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

    /** One argument of a command that may be pasted into a shell. */
    public static String argument(String text) {
        return SAFE_IN_A_SHELL.matcher(text).matches() ? text : "'" + line(text).replace("'", "'\\''") + "'";
    }
}
