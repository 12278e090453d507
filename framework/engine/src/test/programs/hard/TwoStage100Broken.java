// expect: violation
// The reader fails only if it passes both locks after a first stage and before any of 99 second stages.
import java.util.Arrays;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class TwoStage100Broken {
    static final int WRITERS = 99;
    static final Lock orders = new ReentrantLock();
    static final Lock invoices = new ReentrantLock();
    static boolean ordered;
    static boolean invoiced;

    static void order() {
        orders.lock();
        ordered = true;
        orders.unlock();
        invoices.lock();
        invoiced = true;
        invoices.unlock();
    }

    static void audit() {
        orders.lock();
        boolean sawOrder = ordered;
        orders.unlock();
        invoices.lock();
        boolean sawInvoice = invoiced;
        invoices.unlock();
        assert !sawOrder || sawInvoice;
    }

    public static void main(String[] args) throws Exception {
        Task[] tasks = new Task[WRITERS + 1];
        Arrays.fill(tasks, (Task) TwoStage100Broken::order);
        tasks[WRITERS] = TwoStage100Broken::audit;
        runAll(tasks);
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
