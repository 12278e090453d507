package homework.robots;

class BoardLock {
    private boolean busy;

    synchronized void enter() throws InterruptedException {
        while (busy) wait();
        busy = true;
    }

    synchronized void leave() {
        busy = false;
        notifyAll();
    }
}
