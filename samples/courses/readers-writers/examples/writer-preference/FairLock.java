package rw;

public class FairLock {
    private int readers;
    private int waitingWriters;
    private boolean writing;

    public synchronized void readLock() throws InterruptedException {
        while (writing || waitingWriters > 0) {
            wait();
        }
        readers++;
    }

    public synchronized void readUnlock() {
        readers--;
        notifyAll();
    }

    public synchronized void writeLock() throws InterruptedException {
        waitingWriters++;
        while (writing || readers > 0) {
            wait();
        }
        waitingWriters--;
        writing = true;
    }

    public synchronized void writeUnlock() {
        writing = false;
        notifyAll();
    }
}
