package barrier;

import java.util.concurrent.Semaphore;

/** Nobody passes the exit until all have passed the entrance, so nobody can take a permit of the round before. */
public class Barrier {
    private final int parties;
    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore entrance = new Semaphore(0);
    private final Semaphore exit = new Semaphore(0);
    private int arrived;

    public Barrier(int parties) {
        this.parties = parties;
    }

    public void await() throws InterruptedException {
        pass(entrance);
        pass(exit);
    }

    private void pass(Semaphore turnstile) throws InterruptedException {
        mutex.acquire();
        arrived++;
        if (arrived == parties) {
            arrived = 0;
            turnstile.release(parties);
        }
        mutex.release();
        turnstile.acquire();
    }
}
