package dev.arbitro.assignment.flags.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.spi.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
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
    static final int MOST_BYTES = 64 << 10;

    private static final Pattern BLOCK_COMMENT = Pattern.compile("/\\*.*?(\\*/|\\z)", Pattern.DOTALL);
    private static final Pattern LINE_COMMENT = Pattern.compile("(?i)(#(?!define\\b)|//|^\\h*(;|rem\\b)).*");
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
        List<String> lines = BLOCK_COMMENT
                .matcher(reader.text())
                .replaceAll(comment -> comment.group().replaceAll("[^\\r\\n]", " "))
                .lines()
                .toList();
        for (int index = 0; index < lines.size(); index++) {
            reader.readLine(LINE_COMMENT.matcher(lines.get(index)).replaceFirst(""), index + 1);
        }
        if (reader.values.isEmpty()) {
            throw new Refusal(file + " sets no SO_* variable.");
        }
        return reader.values;
    }

    private String text() throws Refusal {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            throw new Refusal(
                    Files.exists(file) ? file + " cannot be read as a file." : "There is no file " + file + ".");
        }
        if (bytes.length > MOST_BYTES) {
            throw new Refusal(file + " is larger than " + (MOST_BYTES >> 10) + " KB, so it is no file of settings.");
        }
        // Names and values are ASCII, so any other encoding can garble only comments.
        boolean wide = bytes.length > 1 && (bytes[0] == 0 || bytes[1] == 0 || (bytes[0] & bytes[1] & 0xFE) == 0xFE);
        boolean littleEndian = wide && (bytes[0] == (byte) 0xFF || bytes[1] == 0);
        Charset charset = !wide ? UTF_8 : littleEndian ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        return new String(bytes, charset).replace("\uFEFF", "").replace('\uFFFD', ' ');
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
            // A script may set a variable in one line and export it in another.
            if (values.containsKey(variable)
                    && !line.contains("=")
                    && line.toLowerCase(Locale.ROOT).contains("export")) {
                continue;
            }
            List<String> value = new ArrayList<>();
            while (!words.isEmpty() && !Variable.isMeantBy(words.getFirst())) {
                value.add(words.removeFirst());
            }
            set(variable, variable.parse(String.join(" ", value), place), number);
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
