package rw;

import java.util.concurrent.Semaphore;

/** Everybody passes one turnstile. The first reader takes the room for all readers, and the last gives it back. */
public class FairLock {
    private final Semaphore turnstile = new Semaphore(1);
    private final Semaphore emptyRoom = new Semaphore(1);
    private final Semaphore counting = new Semaphore(1);
    private int readers;

    public void readLock() throws InterruptedException {
        turnstile.acquire();
        counting.acquire();
        if (++readers == 1) {
            emptyRoom.acquire();
        }
        counting.release();
        turnstile.release();
    }

    public void readUnlock() throws InterruptedException {
        counting.acquire();
        if (--readers == 0) {
            emptyRoom.release();
        }
        counting.release();
    }

    public void writeLock() throws InterruptedException {
        turnstile.acquire();
        emptyRoom.acquire();
        turnstile.release();
    }

    public void writeUnlock() {
        emptyRoom.release();
    }
}
