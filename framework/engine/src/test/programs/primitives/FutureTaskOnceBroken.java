// expect: exception
// If the cancel wins, get() throws CancellationException.
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

public class FutureTaskOnceBroken {
    public static void main(String[] args) throws Exception {
        AtomicInteger runs = new AtomicInteger();
        FutureTask<Integer> task = new FutureTask<>(runs::incrementAndGet);
        Thread a = spawn(task::run);
        Thread b = spawn(task::run);
        task.cancel(false);
        int result = task.get();
        a.join();
        b.join();
        assert result == 1 && runs.get() <= 1 && task.isDone();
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
