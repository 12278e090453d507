package rw;

/** A lock that readers share and a writer has alone. Nobody who waits for it starves. */
public class FairLock {
    /** Waits until the calling thread may read. */
    public void readLock() throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }

    public void readUnlock() throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Waits until the calling thread may write. */
    public void writeLock() throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }

    public void writeUnlock() throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }
}
