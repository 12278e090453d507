package dev.arbitro.assignment.rules.prolog;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Any text as an atom between quotes, and back. */
public final class QuotedAtom {
    private static final Pattern ESCAPE = Pattern.compile("''|\\\\x(\\p{XDigit}+)\\\\|\\\\(.)");

    private QuotedAtom() {}

    /** Writes one line of printable ASCII, which any XML file can hold. */
    public static String write(String text) {
        return text.chars().mapToObj(QuotedAtom::escape).collect(Collectors.joining("", "'", "'"));
    }

    static String read(String quoted) {
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape)));
    }

    private static String escape(int unit) {
        return switch (unit) {
            case '\'' -> "\\'";
            case '\\' -> "\\\\";
            case '\n' -> "\\n";
            default -> unit >= ' ' && unit <= '~' ? Character.toString(unit) : "\\x%x\\".formatted(unit);
        };
    }

    private static String unescape(MatchResult escape) {
        if (escape.group(1) != null) {
            return Character.toString(Integer.parseInt(escape.group(1), 16));
        }
        String symbol = Objects.requireNonNullElse(escape.group(2), "'");
        return switch (symbol) {
            case "n" -> "\n";
            case "t" -> "\t";
            default -> symbol;
        };
    }
}
