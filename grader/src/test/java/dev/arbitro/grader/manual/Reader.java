package dev.arbitro.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.grader.Grader;
import dev.arbitro.grader.Handins;
import dev.arbitro.grader.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** Types the commands of one page into a shell, in their order. Each must succeed, unless a test takes it over. */
final class Reader {
    /** Makes grading short with no change to a command: the default course file lies beside the assignment's jar. */
    private static final Map<String, String> SHORT_COURSES =
            Map.of("robots", "effort: quick\nonly: one-robot\n", "wild", "effort: quick\nonly: first-steps\n");

    private static final Map<String, String> PLACEHOLDERS = Map.ofEntries(
            Map.entry("ASSIGNMENT", "robots"),
            Map.entry("CARTELLA", "my-solution"),
            Map.entry("CELLS", "200"),
            Map.entry("CHECKOUT", "\"$CHECKOUT\""),
            Map.entry("CLASSES", "classes"),
            Map.entry("DIR", "new-folder"),
            Map.entry("EFFORT", "quick"),
            Map.entry("FILE", "written"),
            Map.entry("GAME", "slides"),
            Map.entry("ID", "robots"),
            Map.entry("MAINCLASS", "Main"),
            Map.entry("N", "1"),
            Map.entry("NAME", "semaphore-arrays"),
            Map.entry("PRESET", "easy"),
            Map.entry("SIDE", "attackers"),
            Map.entry("SUBMISSION", "my-solution"),
            Map.entry("WORLD", "new-folder/world.bmp"),
            Map.entry("X", "100"),
            Map.entry("Y", "100"),
            Map.entry("my-loader", "my-solution"));
    private static final Pattern WORD = Pattern.compile("(?<![\\w$-])[\\w-]+");
    private static final Pattern OPTIONAL_PART = Pattern.compile("\\[([-A-Z][\\w ,-]*)]");
    private static final Pattern PATH_IN_THE_CHECKOUT = Pattern.compile("(?<= )(samples|plugins)/\\S+");
    private static final Pattern UNSEEDED_GAME = Pattern.compile("\\S*grader (demo|play|rules watch) (?!.*--seed).+");

    private final Page page;
    private final Handins files;
    /** What lies around the reader's folder. */
    private final Handins machine;

    private final Deque<String> unread;
    private final Map<String, String> environment = new HashMap<>();

    Reader(Page page, Path scratch) throws IOException {
        this.page = page;
        files = new Handins(scratch.resolve("my folder"));
        machine = new Handins(scratch);
        unread = new ArrayDeque<>(page.commands());
        environment.put("CHECKOUT", Grader.ROOT.toString());
        environment.put("PATH", scratch.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        environment.put("READER", scratch.toString());

        String launcher = "#!/bin/sh\nGRADER_ASSIGNMENTS=$READER/courses exec \"$CHECKOUT/grader/bin/grader\" \"$@\"\n";
        for (String path :
                List.of("bin/grader", "my folder/grader/bin/grader", "my folder/arbitro/grader/bin/grader")) {
            assertThat(machine.write(path, launcher).toFile().setExecutable(true))
                    .isTrue();
        }
        for (Map.Entry<String, String> course : SHORT_COURSES.entrySet()) {
            String jar = "assignment-" + course.getKey() + ".jar";
            machine.write("courses/" + jar, Files.readAllBytes(Path.of("target/assignments", jar)));
            gradesUnder(course.getKey(), course.getValue());
        }
        machine.write("session", "");
        files.write(
                "tiny-board.conf", "SO_NUM_P=1\nSO_BASE=3\nSO_ALTEZZA=3\nSO_FLAG_MIN=1\nSO_FLAG_MAX=1\nSO_N_MOVES=3\n");
    }

    Page page() {
        return page;
    }

    /** The reader's folder, to put into it what the page takes for granted. */
    Handins files() {
        return files;
    }

    Path file(String path) {
        return files.folder().resolve(path);
    }

    void gradesUnder(String assignment, String courseFile) throws IOException {
        machine.write("courses/" + assignment + ".yml", courseFile);
    }

    void export(Map<String, String> variables) {
        environment.putAll(variables);
    }

    /** Runs all up to the next command that has this text, and returns that one for the caller to run. */
    String reach(String text) throws IOException, InterruptedException {
        assertThat(unread).as("the commands left on %s", page).anyMatch(command -> command.contains(text));
        while (!unread.getFirst().contains(text)) {
            output(next());
        }
        return next();
    }

    void finish() throws IOException, InterruptedException {
        while (!unread.isEmpty()) {
            output(next());
        }
    }

    /** Returns what a command printed that must succeed. */
    String output(String command) throws IOException, InterruptedException {
        Grader.Run run = run(command);
        assertThat(run.exit()).as("%s: %s%n%s", page, command, run.out()).isZero();
        return run.out();
    }

    /** The next command finds the folder and the functions as this one leaves them. */
    Grader.Run run(String command) throws IOException, InterruptedException {
        String keep = "status=$?; { declare -f; printf 'cd %q' \"$PWD\"; } > \"$READER/session\"; exit $status";
        return shell().run("bash", "-c", inSession(command + "\n" + keep));
    }

    /** For a command that waits for the reader. */
    Process start(String command) throws IOException {
        return shell().command("bash", "-c", inSession("exec " + command)).start();
    }

    private Shell shell() {
        return new Shell(files.folder(), environment);
    }

    private static String inSession(String script) {
        return "exec < /dev/null; . \"$READER/session\"\n" + script;
    }

    private String next() throws IOException {
        String written = StandIn.forCommand(unread.removeFirst());
        String command = WORD.matcher(OPTIONAL_PART.matcher(written).replaceAll("$1"))
                .replaceAll(word -> Matcher.quoteReplacement(PLACEHOLDERS.getOrDefault(word.group(), word.group())));
        for (MatchResult path : PATH_IN_THE_CHECKOUT.matcher(command).results().toList()) {
            fetch(path.group(), path.group());
        }
        if (command.contains("my-solution")) {
            // An assignment's pages are named after it.
            fetch(page.name().replaceFirst("docs/([a-z]+).*", "plugins/$1/src/main/java"), "my-solution");
        }
        return UNSEEDED_GAME.matcher(command).replaceFirst("$0 --seed 3");
    }

    private void fetch(String fromTheCheckout, String to) throws IOException {
        if (!Files.exists(file(to))) {
            Files.createDirectories(file(to).getParent());
            PathUtils.copyDirectory(Grader.ROOT.resolve(fromTheCheckout), file(to));
        }
    }
}
