// expect: violation
// An unfair lock lets main take it again ahead of the two queued threads.
import java.util.concurrent.locks.ReentrantLock;

public class LockFairOrderBroken {
    static final ReentrantLock lock = new ReentrantLock(false);
    static String order = "";

    static void visit(String name) {
        lock.lock();
        order += name;
        lock.unlock();
    }

    static Thread enqueue(String name) {
        Thread thread = spawn(() -> visit(name));
        while (!lock.hasQueuedThread(thread)) {
            Thread.yield();
        }
        return thread;
    }

    public static void main(String[] args) throws Exception {
        lock.lock();
        Thread a = enqueue("a");
        Thread b = enqueue("b");
        lock.unlock();
        visit("m");
        a.join();
        b.join();
        assert order.equals("abm");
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
