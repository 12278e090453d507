package dev.arbitro.host.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.host.worker.Reply;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private static final Reply.Pulse MOVING = new Reply.Pulse(false, null);
    private static final Reply.Pulse STUCK = new Reply.Pulse(true, "Main.java:3");

    private final Watchdog watchdog = new Watchdog(Duration.ofSeconds(100), Duration.ofSeconds(50));

    @Test
    void aSlowMachineDoesNotSetItOff() {
        for (int second = 0; second < 1_000; second++) {
            assertThat(watchdog.check(
                            second % 30 == 0 ? MOVING : STUCK,
                            Duration.ofSeconds(50).plusMillis(second)))
                    .isEmpty();
        }
    }

    @Test
    void processorTimeWithoutAStepDoes() {
        assertThat(watchdog.check(STUCK, Duration.ofSeconds(59))).isEmpty();
        assertThat(watchdog.check(STUCK, Duration.ofSeconds(61)))
                .contains("A call into the JDK at Main.java:3 does not return.");
    }

    @Test
    void soDoesALongSilence() {
        assertThat(IntStream.range(0, 61)
                        .mapToObj(second -> watchdog.check(null, Duration.ofSeconds(50)))
                        .filter(Optional::isPresent))
                .hasSize(1);
    }

    @Test
    void andSoDoesUsingUpTheAllowanceWhileMoving() {
        assertThat(watchdog.check(MOVING, Duration.ofSeconds(150))).isEmpty();
        assertThat(watchdog.check(MOVING, Duration.ofSeconds(151)))
                .contains("The runs used more than 100 seconds of processor time.");
    }
}
