// expect: right
// computeIfAbsent runs its function at most once for a key, even if the function synchronises.
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class MapCheckThenAct {
    static final Map<String, Integer> cache = new ConcurrentHashMap<>();
    static int loads;

    static synchronized int load(String key) {
        return ++loads;
    }

    static void warm() {
        cache.computeIfAbsent("k", MapCheckThenAct::load);
    }

    public static void main(String[] args) throws Exception {
        runAll(MapCheckThenAct::warm, MapCheckThenAct::warm);
        assert loads == 1 && cache.get("k") == 1;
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
