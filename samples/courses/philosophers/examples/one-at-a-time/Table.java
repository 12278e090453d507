package philosophers;

import java.util.concurrent.Semaphore;

public class Table {
    private final Semaphore wholeTable = new Semaphore(1);

    public Table(int seats) {}

    public void pickUp(int seat) throws InterruptedException {
        wholeTable.acquire();
    }

    public void putDown(int seat) {
        wholeTable.release();
    }
}
