// expect: violation
// Stage 7 of a plain field needs the order A B C A B C A: six switches, of which only the last two are free.
public class FourPreemptionsBroken {
    static int stage;

    static void advance(int... stages) {
        for (int from : stages) {
            if (stage == from) {
                stage = from + 1;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> advance(0, 3, 6), () -> advance(1, 4), () -> advance(2, 5));
        assert stage != 7;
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
