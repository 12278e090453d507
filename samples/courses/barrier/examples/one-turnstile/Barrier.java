package barrier;

import java.util.concurrent.Semaphore;

public class Barrier {
    private final int parties;
    private final Semaphore turnstile = new Semaphore(0);
    private int arrived;

    public Barrier(int parties) {
        this.parties = parties;
    }

    public void await() throws InterruptedException {
        synchronized (this) {
            arrived++;
            if (arrived == parties) {
                arrived = 0;
                turnstile.release(parties);
            }
        }
        turnstile.acquire();
    }
}
