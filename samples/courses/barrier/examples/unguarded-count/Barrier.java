package barrier;

import java.util.concurrent.Semaphore;

public class Barrier {
    private final int parties;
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
        arrived++;
        if (arrived == parties) {
            arrived = 0;
            turnstile.release(parties);
        }
        turnstile.acquire();
    }
}
