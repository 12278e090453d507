package dev.arbitro.grader.manual;

import dev.arbitro.grader.Grader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A page of the manual.
 *
 * @param name its path in the checkout
 */
record Page(String name, String text) {
    private static final String PROGRAM =
            "(?:(?:[\\w./]*/)?grader|mvn|java|javac|sh|bash|source|export) .+|(?:benchmark|\\.ci)/[\\w-]+(?: .+)?";
    private static final Pattern CODE =
            Pattern.compile("(?ms)^ *```(?<language>\\w*)\n(?<block>.*?)^ *```|`(?<span>[^`]+)`");
    private static final Pattern PROMPT_OR_STEP = Pattern.compile("\\$ (.+)|(?:- )?run: (.+)");
    private static final Set<String> SHELLS = Set.of("sh", "bash", "shell");

    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(read(Grader.ROOT.resolve("README.md"))));
        try (Stream<Path> files = Files.walk(Grader.ROOT.resolve("docs"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.add(read(file));
            }
        }
        return pages;
    }

    static Page read(Path file) throws IOException {
        return new Page(Grader.ROOT.relativize(file).toString(), Files.readString(file));
    }

    /** Each line of a shell block, what follows a prompt or a workflow's {@code run}, and other code that calls a program. */
    List<String> commands() {
        List<String> commands = new ArrayList<>();
        for (Matcher code = CODE.matcher(text); code.find(); ) {
            String language = code.group("language");
            String lines = language == null ? code.group("span").replaceAll("\\s+", " ") : code.group("block");
            for (String line : lines.replaceAll(" *\\\\\n *", " ").lines().toList()) {
                String plain = line.replaceFirst("(^|\\s+)#.*", "").strip();
                Matcher marked = PROMPT_OR_STEP.matcher(plain);
                if (marked.matches()) {
                    commands.add(marked.replaceFirst("$1$2"));
                } else if (!plain.isEmpty()
                        && ((language != null && SHELLS.contains(language)) || plain.matches(PROGRAM))) {
                    commands.add(plain);
                }
            }
        }
        return commands;
    }

    List<String> blocksIn(String language) {
        return CODE.matcher(text)
                .results()
                .filter(code -> language.equals(code.group(1)))
                .map(code -> code.group(2))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
