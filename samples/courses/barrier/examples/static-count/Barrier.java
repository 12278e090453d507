package barrier;

public class Barrier {
    private final int parties;
    private static int arrived;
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
        while (generation == myGeneration) {
            wait();
        }
    }
}
