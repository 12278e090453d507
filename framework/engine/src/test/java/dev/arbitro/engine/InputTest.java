package dev.arbitro.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.search.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded plays, whose input is shrunk when they fail. */
class InputTest {
    @Test
    void aFailingInputIsShrunkToWhatTheFailureNeeds() {
        List<List<Integer>> inputs = new ArrayList<>();
        Subject subject = new Subject(MainClass.LIMITS, () -> {
            List<Integer> input =
                    Execution.current().select(IntStream.range(0, 500).boxed().toList());
            inputs.add(input);
            if (input.containsAll(List.of(17, 230, 231))) {
                throw new IllegalStateException();
            }
        });

        Exploration exploration = Exploration.of(subject, Budget.ofPlays(3), 0);

        assertThat(exploration.schedules()).isEqualTo(1);
        assertThat(exploration.found().get(0).schedule().selection().kept()).containsExactly(17, 230, 231);
        assertThat(inputs).last().as("the run that is explained").isEqualTo(List.of(17, 230, 231));
    }
}
