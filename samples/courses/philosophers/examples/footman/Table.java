package philosophers;

import java.util.Arrays;
import java.util.concurrent.Semaphore;

/** A footman limits how many may reach for their forks. */
public class Table {
    private final Semaphore footman;
    private final Semaphore[] forks;

    public Table(int seats) {
        footman = new Semaphore(seats - 1);
        forks = new Semaphore[seats];
        Arrays.setAll(forks, fork -> new Semaphore(1));
    }

    public void pickUp(int seat) throws InterruptedException {
        footman.acquire();
        forks[seat].acquire();
        forks[(seat + 1) % forks.length].acquire();
    }

    public void putDown(int seat) {
        forks[seat].release();
        forks[(seat + 1) % forks.length].release();
        footman.release();
    }
}
