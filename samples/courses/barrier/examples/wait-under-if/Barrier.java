package barrier;

public class Barrier {
    private final int parties;
    private int arrived;
    private long generation;

    public Barrier(int parties) {
        this.parties = parties;
    }

    public synchronized void await() throws InterruptedException {
        long myGeneration = generation;
        arrived++;
        if (arrived == parties) {
            arrived = 0;
            generation++;
            notifyAll();
        }
        if (generation == myGeneration) {
            wait();
        }
    }
}
