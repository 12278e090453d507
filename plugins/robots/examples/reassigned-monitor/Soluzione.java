import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private Semaphore done;
    private int robots;
    private volatile boolean[] moved;

    public void inizializza(int n) {
        moved = new boolean[n];
        Arrays.fill(moved, true);
        robots = n;
        done = new Semaphore(n);
    }

    public void inizia_mossa() {
        board.lock();
    }

    public void fine_mossa() {
        board.unlock();
    }

    public void robot_attendi_mossa(int id) throws InterruptedException {
        synchronized (moved) {
            while (moved[id]) moved.wait();
            moved[id] = true;
        }
    }

    public void robot_mossa_effettuata(int id) {
        done.release();
    }

    public void player_attendi_mossa() throws InterruptedException {
        done.acquire(robots);
    }

    public void player_mossa_effettuata() {
        moved = new boolean[robots];
        synchronized (moved) {
            moved.notifyAll();
        }
    }

    public void chiudi() {}
}
