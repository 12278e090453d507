package dev.arbitro.host.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioFacts;
import dev.arbitro.host.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game judges exclusion and fairness with a room, and needs no referee of its own. */
class RoomTest {
    private static final String PART =
            "public interface Part extends org.pf4j.ExtensionPoint { void lock() throws Exception; void unlock(); }";
    private static final String SEMAPHORE = """
            public class Answer implements Part {
                final java.util.concurrent.Semaphore permits = new java.util.concurrent.Semaphore(%s);
                public void lock() throws Exception { permits.acquire(); }
                public void unlock() { permits.release(); }
            }""";
    private static final String GAMES = """
            public Rubric rubric() { return Rubric.of(A); }
            static final Game BARGING = stage -> {
                Part lock = stage.create(Part.class);
                Room room = stage.room(breach -> stage.violation(A, breach)).overtakenAtMost(0);
                room.enter("holder", lock::lock);
                stage.start("waiter", () -> room.visit("waiter", lock::lock, lock::unlock)).awaitBlocked();
                room.leave();
                lock.unlock();
                room.visit("holder", lock::lock, lock::unlock);
                stage.joinAll();
            };
            public List<Scenario> scenarios() {
                return List.of(of("scheduled", BARGING), Scenario.of("live", Scenario.Mode.LIVE, "", List.of(BARGING)));
            }""";

    @TempDir
    Path folder;

    @Test
    void aFairSemaphoreIsProved() throws IOException {
        assertThat(factsOf("scheduled", "1, true").verdict()).isEqualTo(Verdict.PROVED);
    }

    @Test
    void anUnfairOneLetsAThreadOvertake() throws IOException {
        assertThat(factsOf("scheduled", "1, false").findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .startsWith("main (holder) has asked later than waiter, which is blocked");
    }

    @Test
    void aRoomWatchesRealThreadsToo() throws IOException {
        assertThat(factsOf("live", "2").findings())
                .extracting(Finding::message)
                .containsExactly("waiter enters while main (holder) is inside, and there is room for 1.");
    }

    private ScenarioFacts factsOf(String scenario, String arguments) throws IOException {
        return new Exercises(folder, GAMES, PART).factsOf(scenario, SEMAPHORE.formatted(arguments));
    }
}
