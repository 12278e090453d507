// FAULT: The waiting moves lock their own cell and then the target, with no order and no timeout, so two pawns that want to swap can deadlock.
import dev.arbitro.api.flags.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

@org.pf4j.Extension
public class OrderedBoard implements Board {
    private static class Node {
        final int index;
        final ReentrantLock lock = new ReentrantLock();
        final Condition vacated = lock.newCondition();
        boolean taken;

        Node(int index) { this.index = index; }
    }

    private static final long FOREVER = -1;
    private final List<Node> nodes = new ArrayList<>();
    private Field field;

    public void open(Field field) {
        this.field = field;
        for (int i = 0; i < field.rows() * field.columns(); i++) nodes.add(new Node(i));
    }

    private Node node(Cell c) { return nodes.get(c.row() * field.columns() + c.column()); }

    public boolean place(Pawn pawn, Cell cell) {
        Node n = node(cell);
        if (!n.lock.tryLock()) return false;
        try {
            if (n.taken) return false;
            field.put(pawn, cell);
            n.taken = true;
            return true;
        } finally {
            n.lock.unlock();
        }
    }

    /** Both locks are held. */
    private boolean shift(Pawn pawn, Cell from, Cell to) {
        if (node(to).taken) return false;
        field.put(pawn, to);
        field.clear(from);
        node(to).taken = true;
        node(from).taken = false;
        node(from).vacated.signalAll();
        return true;
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to) {
        Lock a = node(from).lock, b = node(to).lock;
        if (!a.tryLock()) return false;
        try {
            if (!b.tryLock()) return false;
            try {
                return shift(pawn, from, to);
            } finally {
                b.unlock();
            }
        } finally {
            a.unlock();
        }
    }

    public void move(Pawn pawn, Cell from, Cell to) throws InterruptedException {
        travel(pawn, from, to, FOREVER);
    }

    public boolean tryMove(Pawn pawn, Cell from, Cell to, Duration patience) throws InterruptedException {
        return travel(pawn, from, to, Math.max(0, patience.toNanos()));
    }

    private static boolean lock(Node n, long limit, long end) throws InterruptedException {
        n.lock.lockInterruptibly();
        return true;
    }

    private boolean travel(Pawn pawn, Cell from, Cell to, long limit) throws InterruptedException {
        long end = System.nanoTime() + limit;
        Node source = node(from), target = node(to);
        Node first = source, second = target;
        while (true) {
            if (!lock(first, limit, end)) return false;
            try {
                if (!lock(second, limit, end)) return false;
                try {
                    if (shift(pawn, from, to)) return true;
                } finally {
                    second.lock.unlock();
                }
            } finally {
                first.lock.unlock();
            }
            if (!lock(target, limit, end)) return false;
            try {
                while (target.taken) {
                    long left = end - System.nanoTime();
                    if (limit == FOREVER) target.vacated.await();
                    else if (left <= 0) return false;
                    else target.vacated.awaitNanos(left);
                }
            } finally {
                target.lock.unlock();
            }
        }
    }
}
