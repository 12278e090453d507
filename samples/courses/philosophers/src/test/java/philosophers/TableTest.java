package philosophers;

import static dev.arbitro.testkit.Concurrency.*;

import dev.arbitro.spi.Room;
import dev.arbitro.testkit.*;
import java.util.List;
import java.util.stream.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Explore(schedules = 2_000)
class TableTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void allEatAndNoForkIsShared(int seats) {
        Table table = new Table(seats);
        List<Room> forks = Stream.generate(Concurrency::room).limit(seats).toList();
        List<Actor> philosophers = IntStream.range(0, seats)
                .mapToObj(seat -> start("seat " + seat, () -> eatTwice(table, seat, forks)))
                .toList();
        philosophers.forEach(Actor::join);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void bothNeighboursWaitAndThenEatTogether(int seat) throws Exception {
        Table table = new Table(5);
        table.pickUp(seat);
        Actor left = start("left neighbour", () -> table.pickUp((seat + 4) % 5)).assertBlocked();
        Actor right = start("right neighbour", () -> table.pickUp((seat + 1) % 5)).assertBlocked();
        table.putDown(seat);
        left.assertNotBlocked();
        right.assertNotBlocked();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void oppositeSeatsEatTogether(int seat) throws Exception {
        Table table = new Table(4);
        table.pickUp(seat);
        start("opposite seat", () -> table.pickUp((seat + 2) % 4)).assertNotBlocked();
    }

    private static void eatTwice(Table table, int seat, List<Room> forks) throws Exception {
        Room left = forks.get(seat);
        Room right = forks.get((seat + 1) % forks.size());
        for (int meal = 0; meal < 2; meal++) {
            left.enter("philosopher", () -> right.enter("philosopher", () -> table.pickUp(seat)));
            left.leave();
            right.leave();
            table.putDown(seat);
        }
    }
}
