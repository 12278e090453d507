package barrier;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Each arrival draws a ticket, which tells how many arrivals complete its round. */
public class Barrier {
    private final int parties;
    private final Lock lock = new ReentrantLock();
    private final Condition roundComplete = lock.newCondition();
    private long arrivals;

    public Barrier(int parties) {
        this.parties = parties;
    }

    public void await() throws InterruptedException {
        lock.lock();
        try {
            long ticket = arrivals++;
            long endOfRound = (ticket / parties + 1) * parties;
            if (arrivals == endOfRound) {
                roundComplete.signalAll();
            }
            while (arrivals < endOfRound) {
                roundComplete.await();
            }
        } finally {
            lock.unlock();
        }
    }
}
