// expect: deadlock
// InterruptedException clears the flag, so the worker that swallows it waits again for ever.
import java.util.concurrent.Semaphore;

public class ThreadInterruptFlagBroken {
    public static void main(String[] args) throws Exception {
        Semaphore jobs = new Semaphore(1);
        Thread worker = spawn(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                try {
                    jobs.acquire();
                } catch (InterruptedException e) {
                    assert !Thread.currentThread().isInterrupted();
                }
            }
        });
        worker.interrupt();
        worker.join();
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
