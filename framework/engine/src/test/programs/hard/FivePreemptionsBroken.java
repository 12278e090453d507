// expect: violation
// The log alternates only in the order A B A B A B A: six switches, of which only the last is free.
public class FivePreemptionsBroken {
    static final StringBuilder log = new StringBuilder();

    static void write(char letter, int times) {
        for (int i = 0; i < times; i++) {
            synchronized (log) {
                log.append(letter);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> write('a', 4), () -> write('b', 3));
        assert !log.toString().equals("abababa");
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
