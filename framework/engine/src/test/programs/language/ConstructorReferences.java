// expect: right
// Threads and primitives made by constructor references act like those made by new.
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

public class ConstructorReferences {
    static int count;

    public static void main(String[] args) throws Exception {
        Function<Runnable, Thread> newThread = Thread::new;
        Supplier<Lock> newLock = ReentrantLock::new;
        IntFunction<CountDownLatch> newLatch = CountDownLatch::new;
        Lock lock = newLock.get();
        CountDownLatch done = newLatch.apply(2);
        Runnable work = () -> {
            lock.lock();
            count++;
            lock.unlock();
            done.countDown();
        };
        ExecutorService pool = Executors.newSingleThreadExecutor(Thread::new);
        pool.execute(work);
        newThread.apply(work).start();
        done.await();
        pool.shutdown();
        assert count == 2;
    }
}
