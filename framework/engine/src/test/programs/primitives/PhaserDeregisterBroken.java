// expect: deadlock
// The party that leaves stays registered, so the second phase never ends.
import java.util.concurrent.Phaser;

public class PhaserDeregisterBroken {
    public static void main(String[] args) throws Exception {
        Phaser phaser = new Phaser(2);
        Thread leaver = spawn(phaser::arrive);
        phaser.arriveAndAwaitAdvance();
        phaser.arriveAndAwaitAdvance();
        leaver.join();
        assert phaser.getPhase() == 2 && phaser.getRegisteredParties() == 1;
        phaser.arriveAndDeregister();
        assert phaser.isTerminated();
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
