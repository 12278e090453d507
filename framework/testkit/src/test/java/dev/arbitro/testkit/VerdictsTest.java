package dev.arbitro.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class VerdictsTest {
    private static final String SKIPPED = "<testcase name='b'><skipped>no Board</skipped></testcase>";

    @TempDir
    Path folder;

    @Test
    void aFailureFailsItsTestHoweverTheReportIsLaidOut() throws IOException {
        List<Throwable> thrown =
                run("<testcase name='a'>\n  <failure>deadlock</failure>\n</testcase><testcase name='c'/>" + SKIPPED);

        assertThat(thrown.get(0)).isInstanceOf(AssertionError.class).hasMessage("\ndeadlock");
        assertThat(thrown.get(1)).isNull();
        assertThat(thrown.get(2)).isInstanceOf(TestAbortedException.class);
    }

    @Test
    void aSkippedScenarioFailsIfNothingElseDoes() throws IOException {
        assertThat(run(SKIPPED).get(0)).isInstanceOf(AssertionError.class).hasMessage("\nno Board");
    }

    private List<Throwable> run(String cases) throws IOException {
        Path report = Files.writeString(folder.resolve("report.xml"), "<testsuite>" + cases + "</testsuite>");
        return Verdicts.testsIn(report).stream()
                .map(test -> catchThrowable(test.getExecutable()::execute))
                .toList();
    }
}
