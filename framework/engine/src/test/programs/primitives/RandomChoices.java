// expect: right
// Random values stay in range, a seed fixes them, and the lock order does not depend on them.
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

public class RandomChoices {
    static final Object[] locks = {new Object(), new Object()};
    static int total;

    static void work() {
        for (int i = 0; i < 3; i++) {
            int coin = ThreadLocalRandom.current().nextInt(2);
            synchronized (locks[0]) {
                synchronized (locks[1]) {
                    total += 1 + coin;
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(RandomChoices::work, RandomChoices::work, RandomChoices::work);
        double fraction = Math.random();
        assert total >= 9 && total <= 18 && fraction >= 0 && fraction < 1;
        assert new Random(42).nextLong() == new Random(42).nextLong() && new Random().nextInt(6) < 6;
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
