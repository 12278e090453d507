package philosophers;

/** A round table. Seat s needs the forks s and (s + 1) % seats. */
public class Table {
    public Table(int seats) {}

    /** Waits until the philosopher at this seat has both forks. */
    public void pickUp(int seat) throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives both forks back. */
    public void putDown(int seat) throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }
}
