package dev.arbitro.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.engine.run.Limits;
import dev.arbitro.engine.run.Usage;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final Limits LIMITS = new Limits(10_000, 1_000_000, 100);

    @Test
    void aCrowdGetsMoreStepsButNotInARunThatIsAbridged() {
        Limits ofCrowd = LIMITS.forThreads(100);

        Limits abridged = LIMITS.abridgedTo(passing(ofCrowd, 1_000)).orElseThrow();

        assertThat(ofCrowd.steps()).isEqualTo(40_000);
        assertThat(abridged.forThreads(100).steps()).isBetween(1_001L, 2_000L);
    }

    @Test
    void aRunThatLongGotSomewhereIsNotAbridged() {
        assertThat(LIMITS.abridgedTo(passing(LIMITS, 5_000))).isEmpty();
    }

    private static Usage passing(Limits limits, long stepOfLastEvent) {
        Usage usage = new Usage();
        while (usage.countStep() <= limits.steps()) {
            if (usage.steps() == stepOfLastEvent) {
                usage.noteEvent();
            }
        }
        return usage;
    }
}
