// expect: limit
// Once both are hungry, each hands the spoon to the other for ever, blocking in between and never eating.
public class EndlessCourtesyBroken {
    static final boolean[] hungry = new boolean[2];
    static int holder;
    static long handOvers;

    static synchronized void sitDown(int me) {
        hungry[me] = true;
    }

    static synchronized void eat(int me) throws InterruptedException {
        int other = 1 - me;
        while (hungry[me]) {
            while (holder != me) {
                EndlessCourtesyBroken.class.wait();
            }
            if (!hungry[other]) {
                hungry[me] = false;
            }
            holder = other;
            handOvers++;
            EndlessCourtesyBroken.class.notifyAll();
        }
    }

    static void dine(int me) throws InterruptedException {
        sitDown(me);
        eat(me);
    }

    public static void main(String[] args) throws Exception {
        runAll(() -> dine(0), () -> dine(1));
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
