// expect: right
// A periodic task is cancelled by the time that its pool has terminated.
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class ScheduledCancelledAtEnd {
    public static void main(String[] args) throws Exception {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
        Future<?> ticks = pool.scheduleAtFixedRate(() -> {}, 1, 1, TimeUnit.HOURS);
        Thread closer = spawn(pool::shutdown);
        if (pool.isTerminated()) {
            assert ticks.isCancelled();
        }
        closer.join();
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
