package philosophers;

import java.util.Arrays;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Everybody takes the fork with the lower number first. */
public class Table {
    private final Lock[] forks;

    public Table(int seats) {
        forks = new Lock[seats];
        Arrays.setAll(forks, fork -> new ReentrantLock());
    }

    public void pickUp(int seat) {
        int next = (seat + 1) % forks.length;
        forks[Math.min(seat, next)].lock();
        forks[Math.max(seat, next)].lock();
    }

    public void putDown(int seat) {
        forks[seat].unlock();
        forks[(seat + 1) % forks.length].unlock();
    }
}
