// expect: violation
// A thread that was just started need not have reached the monitor yet.
public class ThreadStatesBroken {
    static final Object lock = new Object();
    static boolean entered;

    public static void main(String[] args) throws Exception {
        Thread worker = new Thread(() -> {
            synchronized (lock) {
                entered = true;
            }
        });
        assert worker.getState() == Thread.State.NEW;
        synchronized (lock) {
            worker.start();
            assert worker.getState() == Thread.State.BLOCKED;
            assert !entered;
        }
        worker.join();
        assert entered && worker.getState() == Thread.State.TERMINATED;
    }
}
