package dev.arbitro.user;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the tests of {@link Faulty} as a build does, and reads their failures. */
class FailuresTest {
    @Test
    void aFailureHasItsScheduleAndReplaysFromItsToken() {
        String failure = failureOf("losesAnUpdate");
        String token = failure.replaceFirst("(?s).*replay = \"([\\w-]+)\".*", "$1");

        assertThat(failure)
                .contains(
                        "FAILED  Faulty.losesAnUpdate  violation",
                        "thread 2",
                        "reads count",
                        "expected: <2> but was: <1>");
        assertThat(failuresOf("losesAnUpdate", Map.of("arbitro.replay", token))).containsExactly(failure);
        assertThat(failuresOf("losesAnUpdate", Map.of("arbitro.replay", token.substring(9))))
                .singleElement()
                .asString()
                .contains("The replay token is incomplete");
    }

    @Test
    void oneScheduleIsTooFewToLoseAnUpdate() {
        assertThat(failuresOf("hasOneSchedule", Map.of())).isEmpty();
    }

    @Test
    void aRoomNamesWhoIsInside() {
        assertThat(failureOf("admitsThree"))
                .containsPattern("thread . \\(guest\\) enters while .* and .* are inside, and there is room for 2");
        assertThat(failureOf("letsAWriterInWithAReader")).contains("writer enters while main (reader) is inside.");
    }

    @Test
    void anUnfairLockOvertakes() {
        assertThat(failureOf("barges"))
                .contains("main (holder) has asked later than waiter (holder), which is blocked");
    }

    @Test
    void blockingIsAssertedBothWays() {
        assertThat(failureOf("doesNotBlock")).contains("taker should be blocked, but it has come to its end.");
        assertThat(failureOf("ignoresAnInterrupt")).contains("taker should come to its end, but it is blocked.");
    }

    @Test
    void aSequentialLoopIsNotParallelNorAreTasksThatAreJoinedAtOnce() {
        assertThat(failureOf("loops")).contains("That keeps 1.0 processors busy, and 2.0 are asked for.");
        assertThat(failureOf("joinsEachTaskAtOnce")).contains("That keeps 1.0 processors busy");
    }

    @Test
    void aHistoryIsShrunkAndShownByThreadWithTheReason() {
        assertThat(failureOf("addsTwice"))
                .containsPattern(
                        "thread 1: add\\((.)\\) returns true \\[.-.]\\s+thread 2: add\\(\\1\\) returns true \\[.-.]\\s+The longest order")
                .contains("returns true, but on the TreeSet it returns false.")
                .doesNotContain("main:");
    }

    @Test
    void aCallMustBlockJustWhenTheSpecificationSays() {
        assertThat(failureOf("neverWakesATaker"))
                .contains("take() never returns", "take() stays blocked, but on the ArrayDeque it returns 1.");
        assertThat(failureOf("takesFromNothing")).contains("take() returns null, but it should block.");
    }

    @Test
    void aHelperSaysThatItNeedsTheScheduler() {
        assertThat(failureOf("isNotExplored"))
                .isEqualTo("This needs the scheduler. Put @Explore on the test or on its class.");
    }

    private static String failureOf(String method) {
        List<String> failures = failuresOf(method, Map.of());
        assertThat(failures).hasSize(1);
        return failures.get(0);
    }

    private static List<String> failuresOf(String method, Map<String, String> configuration) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectMethod(Faulty.class, method))
                                .configurationParameters(configuration)
                                .build(),
                        listener);
        assertThat(listener.getSummary().getTestsStartedCount()).isOne();
        return listener.getSummary().getFailures().stream()
                .map(failure -> failure.getException().getMessage())
                .toList();
    }
}
