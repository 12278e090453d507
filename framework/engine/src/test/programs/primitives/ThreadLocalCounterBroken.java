// expect: violation
// The initial value is one shared array, so the threads count together.
public class ThreadLocalCounterBroken {
    static final int[] shared = new int[1];
    static final ThreadLocal<int[]> counter = ThreadLocal.withInitial(() -> shared);

    static void count() {
        counter.get()[0]++;
        counter.get()[0]++;
        assert counter.get()[0] == 2;
    }

    public static void main(String[] args) throws Exception {
        runAll(ThreadLocalCounterBroken::count, ThreadLocalCounterBroken::count);
        count();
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
