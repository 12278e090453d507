import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** Threads park until a volatile says that it is their turn. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final AtomicInteger pending = new AtomicInteger();
    private AtomicReferenceArray<Thread> robots;
    private volatile Thread player;
    private volatile int turn;
    private int[] played;

    @Override
    public void inizializza(int n) {
        robots = new AtomicReferenceArray<>(n);
        played = new int[n];
    }

    @Override
    public void inizia_mossa() {
        board.lock();
    }

    @Override
    public void fine_mossa() {
        board.unlock();
    }

    @Override
    public void robot_attendi_mossa(int id) {
        robots.set(id, Thread.currentThread());
        while (played[id] == turn) LockSupport.park(this);
        played[id]++;
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        if (pending.decrementAndGet() == 0) LockSupport.unpark(player);
    }

    @Override
    public void player_attendi_mossa() {
        player = Thread.currentThread();
        while (pending.get() > 0) LockSupport.park(this);
    }

    @Override
    public void player_mossa_effettuata() {
        pending.set(robots.length());
        turn++;
        for (int i = 0; i < robots.length(); i++) LockSupport.unpark(robots.get(i));
    }

    @Override
    public void chiudi() {}
}
