// expect: right
// A request counts itself in before it looks at the stop flag, so the stopper waits for every one admitted.
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

public class DriverStop {
    static final AtomicInteger users = new AtomicInteger(1);
    static final CountDownLatch drained = new CountDownLatch(1);
    static volatile boolean stopping;
    static volatile boolean closed;
    static volatile boolean usedAfterClose;

    static void leave() {
        if (users.decrementAndGet() == 0) {
            drained.countDown();
        }
    }

    static void request() {
        users.incrementAndGet();
        boolean admitted = !stopping;
        if (admitted && closed) {
            usedAfterClose = true;
        }
        leave();
    }

    static void stop() throws InterruptedException {
        stopping = true;
        leave();
        drained.await();
        closed = true;
    }

    public static void main(String[] args) throws Exception {
        runAll(DriverStop::request, DriverStop::request, DriverStop::request, DriverStop::stop);
        assert !usedAfterClose;
    }

    static void runAll(Task... tasks) throws InterruptedException {
        Thread[] threads = new Thread[tasks.length];
        for (int i = 0; i < tasks.length; i++) {
            threads[i] = spawn(tasks[i]);
        }
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static Thread spawn(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        thread.start();
        return thread;
    }

    interface Task {
        void run() throws Exception;
    }
}
