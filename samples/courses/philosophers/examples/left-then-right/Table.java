package philosophers;

import java.util.Arrays;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Everybody takes the left fork first. */
public class Table {
    private final Lock[] forks;

    public Table(int seats) {
        forks = new Lock[seats];
        Arrays.setAll(forks, fork -> new ReentrantLock());
    }

    public void pickUp(int seat) {
        forks[seat].lock();
        forks[(seat + 1) % forks.length].lock();
    }

    public void putDown(int seat) {
        forks[seat].unlock();
        forks[(seat + 1) % forks.length].unlock();
    }
}
