package dev.arbitro.grader;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that assignments declare. */
class AssignmentCommandIT {
    @Test
    void helpShowsTheAssignmentsOwnArguments() {
        assertThat(Grader.DEFAULT.run("play", "robots", "--help").out()).contains("--seed=N", "[SUBMISSION]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play                 | Name an assignment. These have one:
            play flags           | The assignment flags has no play.
            demo robbots         | Did you mean robots?
            robots demo --seed x | --seed must be a whole number, not x.
            demo robots nowhere  | There is no file or folder nowhere.
            """)
    void aWrongCallSaysWhatToChange(String arguments, String message) {
        Grader.Run run = Grader.DEFAULT.run((Object[]) arguments.split(" "));

        assertThat(run.err()).contains(message);
        assertThat(run.exit()).isEqualTo(2);
    }
}
