package dev.arbitro.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.arbitro.grader.Handins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every command of the README and of {@code docs/}, as the pages have them. */
@Execution(ExecutionMode.CONCURRENT)
class ManualIT {
    /** What a page's reader does between its commands, and should see. The commands that it leaves are run after it. */
    private interface Walk {
        void take(Reader reader) throws Exception;
    }

    private static final Map<String, Walk> WALKS = Map.ofEntries(
            Map.entry("README.md", ManualIT::readme),
            Map.entry("docs/authors.md", ManualIT::authors),
            Map.entry("docs/games.md", ManualIT::games),
            Map.entry("docs/automation.md", AutomationWalk::take),
            Map.entry("docs/command-line.md", ManualIT::commandLine),
            Map.entry("docs/explore.md", ManualIT::explore),
            Map.entry("docs/instructors.md", ManualIT::instructors),
            Map.entry("docs/robots.md", ManualIT::robots),
            Map.entry("docs/students.md", StudentWalk::take),
            Map.entry("docs/testing.md", TestingWalk::take));

    @ParameterizedTest
    @MethodSource("pages")
    @Timeout(value = 20, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyCommandWorks(Page page, @TempDir Path scratch) throws Exception {
        Reader reader = new Reader(page, scratch);
        WALKS.getOrDefault(page.name(), nothing -> {}).take(reader);
        reader.finish();
    }

    static List<Page> pages() throws IOException {
        List<Page> pages =
                Page.all().stream().filter(page -> !page.commands().isEmpty()).toList();
        assertThat(pages).map(Page::name).containsAll(WALKS.keySet());
        return pages;
    }

    private static void readme(Reader reader) throws Exception {
        reader.files().write("Main.java", "public class Main { public static void main(String[] none) {} }");
        reader.gradesUnder("robots", "only: two-robots");
        List<String> shown = reader.page()
                .blocksIn("")
                .get(0)
                .lines()
                .skip(1)
                .map(line -> line.replaceFirst("\\.{3}$", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();

        assertThat(reader.output(reader.reach("check-then-act"))).containsSubsequence(shown);
    }

    private static void instructors(Reader reader) throws Exception {
        Page page = reader.page();
        MoodleClass.writeTo(reader.files());
        reader.files().write("course.yml", page.blocksIn("yaml").get(0) + "effort: quick\nonly: one-robot\n");
        reader.files().write("extensions.csv", page.blocksIn("csv").get(0));
        reader.files().write("marks.csv", page.blocksIn("csv").get(1));
        reader.files().write("mended/Soluzione.java", Handins.example("starter"));

        assertThat(reader.output(reader.reach("moodle-feedback"))).contains("2 graded, 1 invalid, 1 missing.");
        reader.output(reader.reach("rescore"));
        assertThat(reader.file("filled.csv")).content().contains("Clear names.", "by extension");
        assertThat(reader.output(reader.reach("--effort deep"))).contains("result of an appeal", "effort deep");
    }

    private static void authors(Reader reader) throws Exception {
        assertThat(reader.output(reader.reach("check-then-act"))).contains("failed  AccountTest.neverOverdraws");
        assertThat(reader.output(reader.reach("grader check"))).contains("3 of 3 examples get their verdict");
        reader.output(reader.reach("bank-starter"));
        assertThat(reader.file("bank-starter/examples")).doesNotExist();
    }

    private static void games(Reader reader) throws Exception {
        assertThat(reader.output(reader.reach("grader check"))).contains("4 of 4 examples get their verdict");
        assertThat(reader.output(reader.reach("grader grade"))).contains("FAILED  crowd  deadlock");
        reader.output(reader.reach("buffer-starter"));

        List<String> shown = reader.page().blocksIn("java");
        assertThat(shown)
                .containsExactly(
                        Files.readString(reader.file("buffer/src/main/java/contract/Buffer.java")),
                        Files.readString(reader.file("buffer/src/main/java/assignment/Exercise.java")));
        assertThat(String.join("", shown).lines()).hasSizeLessThan(100);
        assertThat(reader.file("buffer-starter/.arbitro/contract/contract/Buffer.java"))
                .exists();
        assertThat(reader.output("(cd ../buffer-starter && ./grader grade buffer .)"))
                .contains("violation of items");
    }

    private static void commandLine(Reader reader) throws Exception {
        assumeTrue(System.getProperty("quick") == null, "-Dquick builds no release");
        reader.files().write("completion/grader.bash", Files.readString(Path.of("target/grader.bash")));
    }

    private static void explore(Reader reader) throws Exception {
        reader.files().write("Philosophers.java", "class Philosophers { public static void main(String[] none) {} }");
        reader.files().write("orders.txt", "tea");
        reader.files().write("out/lab/Main.java", """
                package lab;
                public class Main {
                    public static void main(String[] arguments) {
                        assert String.join(" ", arguments).equals("3 fast");
                        assert new java.util.Scanner(System.in).next().equals("tea");
                    }
                }
                """);
    }

    private static void robots(Reader reader) throws Exception {
        assertThat(reader.output(reader.reach("demo robots")))
                .doesNotContain("\033")
                .contains("turn 1, robots left: 10")
                .containsPattern(" after \\d+ turns");
    }
}
