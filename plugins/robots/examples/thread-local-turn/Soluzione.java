import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** The id is not needed: each thread knows the last turn that it played. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final ThreadLocal<Long> lastPlayed = ThreadLocal.withInitial(() -> 0L);
    private long turn;
    private int robots;
    private int pending;

    @Override
    public void inizializza(int n) {
        robots = n;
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
    public synchronized void robot_attendi_mossa(int id) throws InterruptedException {
        while (lastPlayed.get() == turn) wait();
        lastPlayed.set(turn);
    }

    @Override
    public synchronized void robot_mossa_effettuata(int id) {
        if (--pending == 0) notifyAll();
    }

    @Override
    public synchronized void player_attendi_mossa() throws InterruptedException {
        while (pending != 0) wait();
    }

    @Override
    public synchronized void player_mossa_effettuata() {
        turn++;
        pending = robots;
        notifyAll();
    }

    @Override
    public void chiudi() {}
}
