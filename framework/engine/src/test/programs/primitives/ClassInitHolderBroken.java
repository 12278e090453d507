// expect: violation
// The holder's field is filled by an unlocked check instead of its initialiser, so it can be made twice.
import java.util.concurrent.atomic.AtomicInteger;

public class ClassInitHolderBroken {
    static final AtomicInteger made = new AtomicInteger();

    static Object make() {
        made.incrementAndGet();
        return new Object();
    }

    static final class Holder {
        static Object instance;
    }

    static Object get() {
        if (Holder.instance == null) {
            Holder.instance = make();
        }
        return Holder.instance;
    }

    public static void main(String[] args) throws Exception {
        assert made.get() == 0;
        Object[] got = new Object[2];
        runAll(() -> got[0] = get(), () -> got[1] = get());
        assert made.get() == 1 && got[0] != null && got[0] == got[1];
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
