// expect: violation
// The queue is not fair, so a later offer may take the room that a producer was woken for.
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

public class ArrayQueueFairOrderBroken {
    public static void main(String[] args) throws Exception {
        BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1, false, List.of(0));
        Thread first = blockedIn(() -> queue.put(1));
        Thread second = blockedIn(() -> queue.put(2));
        assert queue.take() == 0;
        assert !queue.offer(3);
        assert queue.take() == 1;
        assert queue.take() == 2;
        first.join();
        second.join();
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

    static Thread blockedIn(Task task) {
        Thread thread = spawn(task);
        while (thread.getState() != Thread.State.WAITING) {
            Thread.yield();
        }
        return thread;
    }

    interface Task {
        void run() throws Exception;
    }
}
