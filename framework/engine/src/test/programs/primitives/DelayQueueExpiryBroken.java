// expect: violation
// poll() returns null while no item is due, though the queue is not empty.
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;

public class DelayQueueExpiryBroken {
    record Alarm(long due) implements Delayed {
        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.signum(due - ((Alarm) other).due);
        }
    }

    public static void main(String[] args) throws Exception {
        DelayQueue<Alarm> queue = new DelayQueue<>();
        long now = System.nanoTime();
        Alarm early = new Alarm(now + 100_000_000);
        Alarm late = new Alarm(now + 200_000_000);
        queue.put(late);
        queue.put(early);
        Thread consumer = spawn(() -> {
            Alarm first = queue.poll();
            assert first == early && first.getDelay(TimeUnit.NANOSECONDS) <= 0;
        });
        consumer.join();
        Alarm next = queue.take();
        assert next.getDelay(TimeUnit.NANOSECONDS) <= 0;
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
