// expect: exception
// The queue can be emptied between isEmpty() and remove(): NoSuchElementException.
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

public class ConcurrentQueueDrainBroken {
    static final Queue<Integer> queue = new ConcurrentLinkedQueue<>(List.of(1, 2));
    static final AtomicInteger sum = new AtomicInteger();

    static void drain() {
        while (!queue.isEmpty()) {
            sum.addAndGet(queue.remove());
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(ConcurrentQueueDrainBroken::drain, ConcurrentQueueDrainBroken::drain);
        assert sum.get() == 3;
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
