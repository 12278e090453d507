package dev.arbitro.user;

import static dev.arbitro.testkit.Concurrency.measure;
import static dev.arbitro.testkit.Concurrency.room;
import static dev.arbitro.testkit.Concurrency.start;
import static dev.arbitro.testkit.Concurrency.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.arbitro.spi.Room;
import dev.arbitro.spi.Stage.Script;
import dev.arbitro.testkit.Actor;
import dev.arbitro.testkit.Explore;
import dev.arbitro.testkit.Linearizability;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No check may fail the JDK's own classes. */
@Explore(schedules = 300)
class JdkClassesTest {
    private static final List<Integer> KEYS = List.of(1, 2, 3);

    static Stream<Callable<Set<Integer>>> sets() {
        return Stream.of(ConcurrentSkipListSet::new, ConcurrentHashMap::newKeySet, CopyOnWriteArraySet::new);
    }

    static Stream<Callable<BlockingQueue<Integer>>> queuesOfTwo() {
        return Stream.of(
                () -> new ArrayBlockingQueue<>(2),
                () -> new LinkedBlockingQueue<>(2),
                () -> new LinkedBlockingDeque<>(2));
    }

    @ParameterizedTest
    @MethodSource("sets")
    void concurrentSetsAreLinearizable(Callable<Set<Integer>> set) throws Exception {
        Linearizability.of(set, TreeSet<Integer>::new)
                .operation("add", KEYS, Set::add, Set::add)
                .operation("remove", KEYS, Set::remove, Set::remove)
                .operation("contains", KEYS, Set::contains, Set::contains)
                .check();
    }

    @ParameterizedTest
    @MethodSource("queuesOfTwo")
    void blockingQueuesAreLinearizable(Callable<BlockingQueue<Integer>> queue) throws Exception {
        Linearizability.of(queue, ArrayDeque<Integer>::new)
                .voidOperation("put", KEYS, BlockingQueue::put, Queue::add)
                .blocksWhile(items -> items.size() == 2)
                .operation("take", BlockingQueue::take, Queue::remove)
                .blocksWhile(Collection::isEmpty)
                .operation("element", Queue::element, Queue::element)
                .check();
    }

    @Test
    void aFairLockLetsNobodyOvertake() throws Exception {
        Lock lock = new ReentrantLock(true);
        Room room = room().overtakenAtMost(0);
        Script visit = () -> room.visit("holder", lock::lock, lock::unlock);

        room.enter("holder", lock::lock);
        Actor waiter = start("waiter", visit).assertBlocked();
        Actor latecomer = start("latecomer", visit);
        room.leave();
        lock.unlock();

        visit.run();
        waiter.join();
        latecomer.join();
    }

    @Test
    void aFairReadWriteLockSharesAmongReadersAndStarvesNoWriter() throws Exception {
        ReadWriteLock lock = new ReentrantReadWriteLock(true);
        Room room = room().sharedBy("reader").overtakenAtMost(0);
        Script read = () -> room.visit("reader", lock.readLock()::lock, lock.readLock()::unlock);

        room.enter("reader", lock.readLock()::lock);
        start("early reader", read).assertNotBlocked();
        Actor writer = start("writer", () -> room.visit("writer", lock.writeLock()::lock, lock.writeLock()::unlock))
                .assertBlocked();
        Actor reader = start("late reader", read);
        room.leave();
        lock.readLock().unlock();

        writer.join();
        reader.join();
    }

    @Test
    void aThreadThatIsLetInButSlowIsNotOvertaken() throws Exception {
        Semaphore fair = new Semaphore(0, true);
        ReadWriteLock lock = new ReentrantReadWriteLock(true);
        Room forTwo = room().forAtMost(2).overtakenAtMost(0);
        Room forReaders = room().sharedBy("reader").overtakenAtMost(0);
        Script visit = () -> forTwo.visit("guest", fair::acquire, fair::release);
        Script read = () -> forReaders.visit("reader", lock.readLock()::lock, lock.readLock()::unlock);

        lock.writeLock().lock();
        start("guest", visit).assertBlocked();
        start("reader", read).assertBlocked();
        fair.release(2);
        lock.writeLock().unlock();

        together(visit, read);
    }

    @Test
    void aSemaphoreAdmitsAsManyAsItHasPermits() {
        Semaphore permits = new Semaphore(2);
        Room room = room().forAtMost(2);
        Script visit = () -> room.visit("guest", permits::acquire, permits::release);

        together(visit, visit, visit);
    }

    @Test
    void anInterruptEndsAWaitForAnElement() {
        BlockingQueue<Integer> queue = new LinkedBlockingQueue<>();

        start("taker", () -> assertThrows(InterruptedException.class, queue::take))
                .assertBlocked()
                .interrupt()
                .assertNotBlocked();
    }

    @Test
    void aParallelStreamIsParallel() throws Exception {
        measure(() -> assertEquals(
                        2 * 1_225,
                        IntStream.range(0, 50)
                                .parallel()
                                .map(number -> 2 * number)
                                .sum()))
                .assertAtLeast(2);
    }

    @Test
    void aPoolsTasksAreParallelWhicheverThreadRunsThem() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Callable<Integer> task =
                () -> IntStream.range(0, 50).map(number -> 2 * number).sum();

        measure(() -> pool.invokeAll(Collections.nCopies(4, task))).assertAtLeast(3.5);
    }
}
