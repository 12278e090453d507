package philosophers;

/** A philosopher takes both forks at once, when neither neighbour eats. */
public class Table {
    private final int seats;
    private final boolean[] eating;

    public Table(int seats) {
        this.seats = seats;
        eating = new boolean[seats];
    }

    public synchronized void pickUp(int seat) throws InterruptedException {
        while ((seat > 0 && eating[seat - 1]) || (seat < seats - 1 && eating[seat + 1])) {
            wait();
        }
        eating[seat] = true;
    }

    public synchronized void putDown(int seat) {
        eating[seat] = false;
        notifyAll();
    }
}
