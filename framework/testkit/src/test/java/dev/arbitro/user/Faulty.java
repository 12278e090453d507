package dev.arbitro.user;

import static dev.arbitro.testkit.Concurrency.measure;
import static dev.arbitro.testkit.Concurrency.room;
import static dev.arbitro.testkit.Concurrency.start;
import static dev.arbitro.testkit.Concurrency.together;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.arbitro.spi.Room;
import dev.arbitro.spi.Stage.Script;
import dev.arbitro.testkit.Explore;
import dev.arbitro.testkit.Linearizability;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests that are meant to fail. Its name keeps the build from running them. */
class Faulty {
    private int count;

    @Test
    @Explore
    void losesAnUpdate() {
        together(() -> count++, () -> count++);
        assertEquals(2, count);
    }

    @Test
    @Explore(schedules = 1)
    void hasOneSchedule() {
        losesAnUpdate();
    }

    @Test
    void isNotExplored() {
        losesAnUpdate();
    }

    @Test
    @Explore(schedules = 200)
    void admitsThree() {
        Semaphore permits = new Semaphore(3);
        Room room = room().forAtMost(2);
        Script visit = () -> room.visit("guest", permits::acquire, permits::release);
        together(visit, visit, visit);
    }

    @Test
    @Explore
    void letsAWriterInWithAReader() throws Exception {
        Room room = room().sharedBy("reader");
        room.enter("reader", () -> {});
        start("writer", () -> room.enter("writer", () -> {})).join();
    }

    @Test
    @Explore
    void barges() throws Exception {
        Semaphore unfair = new Semaphore(0);
        Room room = room().overtakenAtMost(1);
        Script visit = () -> room.visit("holder", unfair::acquire, unfair::release);
        start("waiter", visit).assertBlocked();
        unfair.release();
        visit.run();
        visit.run();
    }

    @Test
    @Explore
    void doesNotBlock() {
        start("taker", new Semaphore(1)::acquire).assertBlocked();
    }

    @Test
    @Explore
    void ignoresAnInterrupt() {
        start("taker", new Semaphore(0)::acquireUninterruptibly).interrupt().assertNotBlocked();
    }

    @Test
    @Explore
    void loops() throws Exception {
        measure(this::compute).assertAtLeast(2);
    }

    @Test
    @Explore(schedules = 10)
    void joinsEachTaskAtOnce() throws Exception {
        measure(() -> IntStream.range(0, 4)
                        .forEach(
                                task -> ForkJoinTask.adapt(this::compute).fork().join()))
                .assertAtLeast(2);
    }

    @Test
    @Explore(schedules = 200)
    void addsTwice() throws Exception {
        Linearizability.of(ConcurrentSkipListSet<Integer>::new, TreeSet<Integer>::new)
                .operation(
                        "add",
                        List.of(1, 2),
                        (set, key) -> !set.contains(key) && (set.add(key) || set.contains(key)),
                        TreeSet::add)
                .check();
    }

    @Test
    @Explore(schedules = 50)
    void neverWakesATaker() throws Exception {
        checkQueue(queue -> queue.isEmpty() ? new LinkedBlockingQueue<Integer>().take() : queue.take());
    }

    @Test
    @Explore(schedules = 50)
    void takesFromNothing() throws Exception {
        checkQueue(Queue::poll);
    }

    private static void checkQueue(Linearizability.Query<BlockingQueue<Integer>> take) throws Exception {
        Linearizability.<BlockingQueue<Integer>, Queue<Integer>>of(LinkedBlockingQueue::new, ArrayDeque::new)
                .voidOperation("put", List.of(1), BlockingQueue::put, Queue::add)
                .operation("take", take, Queue::remove)
                .blocksWhile(Collection::isEmpty)
                .check();
    }

    private void compute() {
        for (int i = 0; i < 100; i++) {
            count++;
        }
    }
}
