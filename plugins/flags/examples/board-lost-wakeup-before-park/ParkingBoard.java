// FAULT: A waiter joins the queue after its failed claim and parks without looking again, so it misses a leaver in between; the timed way then gets the cell only when its patience ends.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class ParkingBoard implements Board {
    private Field field;
    private AtomicReferenceArray<Pawn> owners;
    private final List<Queue<Thread>> waiters = new ArrayList<>();

    public void open(Field field) {
        this.field = field;
        owners = new AtomicReferenceArray<>(field.rows() * field.columns());
        for (int i = 0; i < owners.length(); i++) waiters.add(new ConcurrentLinkedQueue<>());
    }

    private int index(Cell c) { return c.row() * field.columns() + c.column(); }

    private boolean claim(Pawn pawn, Cell c) { return owners.compareAndSet(index(c), null, pawn); }

    private boolean await(Pawn pawn, Cell to, boolean timed, long nanos) throws InterruptedException {
        long end = System.nanoTime() + nanos;
        Queue<Thread> queue = waiters.get(index(to));
        Thread me = Thread.currentThread();
        if (claim(pawn, to)) return true;
        queue.add(me);
        try {
            do {
                long left = end - System.nanoTime();
                if (timed && left <= 0) return false;
                if (timed) LockSupport.parkNanos(this, left);
                else LockSupport.park(this);
                if (Thread.interrupted()) throw new InterruptedException();
            } while (!claim(pawn, to));
            return true;
        } finally {
            queue.remove(me);
        }
    }

    private boolean hop(Pawn pawn, Cell from, Cell to) {
        field.put(pawn, to);
        field.clear(from);
        owners.set(index(from), null);
        for (Thread t : waiters.get(index(from))) LockSupport.unpark(t);
        return true;
    }

    public boolean place(Pawn pawn, Cell cell) {
        if (!claim(pawn, cell)) return false;
        field.put(pawn, cell);
        return true;
    }

    public void move(Pawn pawn, Cell from, Cell to) throws InterruptedException {
        await(pawn, to, false, 0);
        hop(pawn, from, to);
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to) {
        return claim(pawn, to) && hop(pawn, from, to);
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to, Duration patience) throws InterruptedException {
        return await(pawn, to, true, patience.toNanos()) && hop(pawn, from, to);
    }
}
