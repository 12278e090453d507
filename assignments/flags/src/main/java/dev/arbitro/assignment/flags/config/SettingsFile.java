package dev.arbitro.assignment.flags.config;

import dev.arbitro.spi.Refusal;
import dev.arbitro.spi.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads settings from a file as students keep one: a shell script, a C header or a list of names and values. */
final class SettingsFile {
    private static final int MOST_BYTES = 64 << 10;

    /** In a script, a slash and a star that follow a name are a path, unless they are closed on their line. */
    private static final String BLOCK_COMMENT = "/\\*.*?\\*/|(?<![^\\s;])/\\*(?s:.*?)(\\*/|\\z)";

    private static final String LINE_COMMENT = "(#(?!define\\b)|//|^\\h*(;|rem\\b)).*";

    /** One pattern, so that neither kind of comment begins inside the other. */
    private static final Pattern COMMENT =
            Pattern.compile(BLOCK_COMMENT + "|" + LINE_COMMENT, Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    /** A comma between digits is part of a number, which is then refused: it may mean decimals or thousands. */
    private static final Pattern SEPARATORS =
            Pattern.compile("([\\s\\h=:;\"'`\\p{Pi}\\p{Pf}\\p{Cf}]|(?<![0-9]),|,(?![0-9]))++");

    private static final Set<String> KEYWORDS = Set.of("export", "set", "setenv", "#define", "declare", "-x", "$env");

    private final Map<Variable, Long> values = new EnumMap<>(Variable.class);
    private final Map<Variable, Integer> lines = new EnumMap<>(Variable.class);
    private final Path file;

    private SettingsFile(Path file) {
        this.file = file;
    }

    static Map<Variable, Long> read(Path file) throws Refusal {
        SettingsFile reader = new SettingsFile(file);
        // Line ends stay, so that lines keep their numbers.
        List<String> lines = COMMENT.matcher(textOf(file))
                .replaceAll(comment -> comment.group().replaceAll("[^\\n]+", " "))
                .lines()
                .toList();
        for (int index = 0; index < lines.size(); index++) {
            reader.readLine(lines.get(index), index + 1);
        }
        if (reader.values.isEmpty()) {
            throw new Refusal(file + " sets no SO_* variable.");
        }
        return reader.values;
    }

    private static String textOf(Path file) throws Refusal {
        try {
            return TextFile.read(file, MOST_BYTES);
        } catch (IOException e) {
            throw Refusal.of(e);
        }
    }

    /** A line that does not begin with a setting is a title or another command of the script. */
    private void readLine(String line, int number) throws Refusal {
        Deque<String> words = SEPARATORS
                .splitAsStream(line)
                .filter(word -> !word.isEmpty() && !KEYWORDS.contains(word.toLowerCase(Locale.ROOT)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        String place = "in line " + number + " of " + file;
        while (!words.isEmpty() && Variable.isMeantBy(words.getFirst())) {
            Variable variable = Variable.named(words.removeFirst(), place);

            List<String> value = new ArrayList<>();
            while (!words.isEmpty() && !Variable.isMeantBy(words.getFirst())) {
                value.add(words.removeFirst());
            }
            // A script may set a variable in one line and export it in another.
            if (!value.isEmpty() || line.contains("=") || !values.containsKey(variable)) {
                set(variable, variable.parse(String.join(" ", value), place), number);
            }
        }
    }

    private void set(Variable variable, long value, int line) throws Refusal {
        Long earlier = values.put(variable, value);
        Integer earlierLine = lines.put(variable, line);
        if (earlier != null && earlier != value) {
            throw new Refusal(file + " sets " + variable + " to " + earlier + " in line " + earlierLine + " and to "
                    + value + " in line " + line + ". Keep one of them.");
        }
    }
}
