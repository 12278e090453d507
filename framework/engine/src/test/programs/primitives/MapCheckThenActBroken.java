// expect: violation
// Both threads can find the key absent and load a value for it.
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class MapCheckThenActBroken {
    static final Map<String, Integer> cache = new ConcurrentHashMap<>();
    static int loads;

    static synchronized int load(String key) {
        return ++loads;
    }

    static void warm() {
        if (!cache.containsKey("k")) {
            cache.put("k", load("k"));
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(MapCheckThenActBroken::warm, MapCheckThenActBroken::warm);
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
