package rw;

/** Threads enter in the order of their tickets. */
public class FairLock {
    private long nextTicket;
    private long turn;
    private int readers;

    public synchronized void readLock() throws InterruptedException {
        long ticket = nextTicket++;
        while (ticket != turn) {
            wait();
        }
        readers++;
        passTurn();
    }

    public synchronized void readUnlock() {
        readers--;
        notifyAll();
    }

    public synchronized void writeLock() throws InterruptedException {
        long ticket = nextTicket++;
        if (ticket != turn || readers > 0) {
            wait();
        }
    }

    public synchronized void writeUnlock() {
        passTurn();
    }

    private void passTurn() {
        turn++;
        notifyAll();
    }
}
