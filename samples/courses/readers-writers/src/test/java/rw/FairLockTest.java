package rw;

import static dev.arbitro.testkit.Concurrency.*;

import dev.arbitro.spi.Room;
import dev.arbitro.spi.Stage.Script;
import dev.arbitro.testkit.*;
import java.util.List;
import org.junit.jupiter.api.Test;

@Explore(schedules = 2_000)
class FairLockTest {
    private final FairLock lock = new FairLock();
    private final Room room = room().sharedBy("reader");
    private final Script read = () -> room.visit("reader", lock::readLock, lock::readUnlock);
    private final Script write = () -> room.visit("writer", lock::writeLock, lock::writeUnlock);

    @Test
    void writersAreAlone() {
        together(read, read, write, write);
    }

    @Test
    void readersShare() throws Exception {
        lock.writeLock();
        Actor first = start("first reader", lock::readLock).assertBlocked();
        Actor second = start("second reader", lock::readLock).assertBlocked();
        lock.writeUnlock();
        List.of(first, second, start("late reader", lock::readLock)).forEach(Actor::assertNotBlocked);
    }

    @Test
    void noWriterStarves() throws Exception {
        room.overtakenAtMost(3, "writer");
        lock.readLock();
        tryToStarve(write, read, lock::readUnlock);
    }

    @Test
    void noReaderStarves() throws Exception {
        room.overtakenAtMost(3, "reader", "writer");
        lock.writeLock();
        tryToStarve(read, write, lock::writeUnlock);
    }

    /** One thread waits for the held lock. Then two rivals ask for it again and again. */
    private static void tryToStarve(Script waiterVisit, Script rivalVisit, Script unlock) throws Exception {
        Script rival = () -> {
            for (int visit = 0; visit < 5; visit++) {
                rivalVisit.run();
            }
        };
        Actor waiter = start("waiter", waiterVisit).assertBlocked();
        List<Actor> actors = List.of(waiter, start("first rival", rival), start("second rival", rival));
        actors.forEach(Actor::awaitBlocked);
        unlock.run();
        actors.forEach(Actor::join);
    }
}
