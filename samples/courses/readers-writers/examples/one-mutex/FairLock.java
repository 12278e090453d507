package rw;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class FairLock {
    private final Lock lock = new ReentrantLock(true);

    public void readLock() {
        lock.lock();
    }

    public void readUnlock() {
        lock.unlock();
    }

    public void writeLock() {
        lock.lock();
    }

    public void writeUnlock() {
        lock.unlock();
    }
}
