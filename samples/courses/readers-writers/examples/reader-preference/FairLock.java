package rw;

public class FairLock {
    private int readers;
    private boolean writing;

    public synchronized void readLock() throws InterruptedException {
        while (writing) {
            wait();
        }
        readers++;
    }

    public synchronized void readUnlock() {
        readers--;
        notifyAll();
    }

    public synchronized void writeLock() throws InterruptedException {
        while (writing || readers > 0) {
            wait();
        }
        writing = true;
    }

    public synchronized void writeUnlock() {
        writing = false;
        notifyAll();
    }
}
