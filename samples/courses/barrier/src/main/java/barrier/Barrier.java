package barrier;

/** A place where a fixed number of threads wait for each other, round after round. */
public class Barrier {
    public Barrier(int parties) {}

    /** Blocks until all parties have called this method in the current round. */
    public void await() throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }
}
