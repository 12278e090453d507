package barrier;

import static dev.arbitro.testkit.Concurrency.*;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.arbitro.testkit.Actor;
import dev.arbitro.testkit.Explore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Explore(schedules = 2_000)
class BarrierTest {
    private static final int ROUNDS = 3;

    @Test
    void holdsEveryoneUntilTheLastArrives() throws InterruptedException {
        Barrier barrier = new Barrier(3);
        Actor ann = start("ann", barrier::await).assertBlocked();
        Actor bob = start("bob", barrier::await).assertBlocked();
        ann.assertBlocked();
        barrier.await();
        ann.assertNotBlocked();
        bob.assertNotBlocked();
    }

    @Test
    void countsOnlyItsOwnThreads() {
        Actor ann = start("ann", new Barrier(2)::await).assertBlocked();
        start("bob", new Barrier(2)::await).assertBlocked();
        ann.assertBlocked();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void letsNobodyRunAhead(int parties) {
        Barrier barrier = new Barrier(parties);
        boolean[][] arrived = new boolean[ROUNDS][parties];
        Actor[] players = new Actor[parties];
        for (int index = 0; index < parties; index++) {
            int player = index;
            players[player] = start("player " + player, () -> play(barrier, arrived, player));
        }
        for (Actor player : players) {
            player.join();
        }
    }

    private static void play(Barrier barrier, boolean[][] arrived, int player) throws InterruptedException {
        for (int round = 0; round < ROUNDS; round++) {
            arrived[round][player] = true;
            barrier.await();
            for (boolean hasArrived : arrived[round]) {
                assertTrue(hasArrived, "player " + player + " left round " + round + " before all had arrived");
            }
        }
    }
}
