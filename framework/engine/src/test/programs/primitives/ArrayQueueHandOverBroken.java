// expect: deadlock
// offer() drops an item when the queue is full, and the consumer waits for it for ever.
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

public class ArrayQueueHandOverBroken {
    public static void main(String[] args) throws Exception {
        BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1);
        Thread producer = spawn(() -> {
            for (int i = 1; i <= 3; i++) {
                queue.offer(i);
            }
        });
        String got = "" + queue.take() + queue.take() + queue.take();
        producer.join();
        assert got.equals("123");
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
