// expect: violation
// Station 2 passes the token on before it records its visit, so on the second lap the token can come round first.
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicIntegerArray;

public class TokenRingBroken {
    static final int STATIONS = 4;
    static final Semaphore[] token = {new Semaphore(1), new Semaphore(0), new Semaphore(0), new Semaphore(0)};
    static final AtomicIntegerArray laps = new AtomicIntegerArray(STATIONS);
    static volatile boolean skipped;

    static void station(int id) throws InterruptedException {
        Semaphore next = token[(id + 1) % STATIONS];
        for (int lap = 1; lap <= 2; lap++) {
            token[id].acquire();
            if (id == 1 && laps.get(2) != lap - 1) {
                skipped = true;
            }
            if (id == 2) {
                next.release();
                laps.set(id, lap);
            } else {
                laps.set(id, lap);
                next.release();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> station(0), () -> station(1), () -> station(2), () -> station(3));
        assert !skipped;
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
