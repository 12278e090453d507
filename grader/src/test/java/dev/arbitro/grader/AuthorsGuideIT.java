package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/authors.md}. */
class AuthorsGuideIT {
    @TempDir
    Path scratch;

    @Test
    void theGuideBuildsABoundedBufferOutsideTheCheckout() throws Exception {
        String guide = Files.readString(Grader.ROOT.resolve("docs/authors.md"));
        String path = Grader.ROOT.resolve("grader/bin") + File.pathSeparator + System.getenv("PATH");
        Shell author = new Shell(scratch, Map.of("PATH", path));

        String printed = author.output("sh", "-ec", String.join("", blocksOf(guide, "sh")));

        assertThat(printed).contains("4 of 4 examples get their verdict", "FAILED  crowd  deadlock");
        List<String> shown = blocksOf(guide, "java");
        assertThat(shown)
                .containsExactly(
                        Files.readString(scratch.resolve("buffer/src/main/java/contract/Buffer.java")),
                        Files.readString(scratch.resolve("buffer/src/main/java/assignment/Exercise.java")));
        assertThat(String.join("", shown).lines()).hasSizeLessThan(100);
        assertThat(scratch.resolve("buffer-starter/.arbitro/contract/contract/Buffer.java"))
                .exists();
        assertThat(Shell.in(scratch.resolve("buffer-starter")).output("./grader", "grade", "buffer", "."))
                .contains("violation of items");
    }

    @Test
    void aFolderWithoutAssignmentsIsRefused() {
        Grader.Run run = Grader.DEFAULT.run("list", "--assignments", scratch);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("holds no assignment");
    }

    private static List<String> blocksOf(String markdown, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(markdown)
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
