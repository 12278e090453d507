// expect: right
// Each of 99 writers takes the second lock before it frees the first, so the reader cannot overtake it.
import java.util.Arrays;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class TwoStage100 {
    static final int WRITERS = 99;
    static final Lock orders = new ReentrantLock();
    static final Lock invoices = new ReentrantLock();
    static boolean ordered;
    static boolean invoiced;

    static void order() {
        orders.lock();
        ordered = true;
        invoices.lock();
        orders.unlock();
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
        Arrays.fill(tasks, (Task) TwoStage100::order);
        tasks[WRITERS] = TwoStage100::audit;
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
