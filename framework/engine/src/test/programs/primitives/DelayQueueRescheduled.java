// expect: right
// A consumer is woken when the head is put back with a shorter delay.
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;

public class DelayQueueRescheduled {
    static class Alarm implements Delayed {
        volatile long nanos = Long.MAX_VALUE;

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(nanos, TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(nanos, other.getDelay(TimeUnit.NANOSECONDS));
        }
    }

    public static void main(String[] args) throws Exception {
        DelayQueue<Alarm> queue = new DelayQueue<>();
        Alarm alarm = new Alarm();
        queue.add(alarm);
        Thread consumer = spawn(queue::take);
        queue.remove(alarm);
        alarm.nanos = 0;
        queue.add(alarm);
        consumer.join();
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
