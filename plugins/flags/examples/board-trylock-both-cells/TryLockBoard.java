// tryLock on both cells for the length of a move, with the field as the only record; waiting is a retry after a short random sleep.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class TryLockBoard implements Board {
    private final ConcurrentMap<Cell, ReentrantLock> locks = new ConcurrentHashMap<>();
    private Field field;

    public void open(Field field) { this.field = field; }

    private Lock lockOf(Cell c) { return locks.computeIfAbsent(c, k -> new ReentrantLock()); }

    public boolean place(Pawn pawn, Cell cell) {
        Lock lock = lockOf(cell);
        if (!lock.tryLock()) return false;
        try {
            if (field.pawnAt(cell).isPresent()) return false;
            field.put(pawn, cell);
            return true;
        } finally {
            lock.unlock();
        }
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to) {
        if (field.pawnAt(to).isPresent()) return false; // only a hint; checked again under the locks
        Lock mine = lockOf(from), next = lockOf(to);
        if (!mine.tryLock()) return false;
        if (!next.tryLock()) {
            mine.unlock();
            return false;
        }
        try {
            if (field.pawnAt(to).isPresent()) return false;
            field.put(pawn, to);
            field.clear(from);
            return true;
        } finally {
            next.unlock();
            mine.unlock();
        }
    }

    public void move(Pawn pawn, Cell from, Cell to) throws InterruptedException {
        while (!tryMove(pawn, from, to)) nap();
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to, Duration patience) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            boolean last = System.nanoTime() - start >= patience.toNanos();
            if (tryMove(pawn, from, to)) return true;
            if (last) return false;
            nap();
        }
    }

    private static void nap() throws InterruptedException {
        Thread.sleep(ThreadLocalRandom.current().nextInt(1, 6));
    }
}
