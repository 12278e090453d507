package dev.arbitro.grader.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class FileNamesTest {
    @Property(tries = 300, seed = "7")
    void anyNameGivesAPathThatStaysInItsFolder(
            @ForAll @Chars({'.', '/', '\\', '\0', 'a', ' ', ':'}) @StringLength(max = 8) String name) {
        Path path = Path.of("reports").resolve(FileNames.pathOf(name));

        assertThat(path.normalize())
                .isEqualTo(path)
                .startsWithRaw(Path.of("reports"))
                .isNotEqualTo(Path.of("reports"));
    }

    @Test
    void namesThatAreChangedStayApartAndFitAFileSystem() {
        assertThat(FileNames.partOf("a:b")).isNotEqualTo(FileNames.partOf("a?b"));
        assertThat(FileNames.partOf("\u4e2d".repeat(300) + ".java").getBytes(UTF_8))
                .hasSizeLessThan(200)
                .asString()
                .endsWith(".java");
    }
}
