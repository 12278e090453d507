import dev.arbitro.api.robots.RobotsSync;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final Map<Integer, Semaphore> gates = new HashMap<>();
    private Semaphore done;
    private int robots;

    @Override
    public void inizializza(int n) {
        robots = n;
        done = new Semaphore(n);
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
    public void robot_attendi_mossa(int id) throws InterruptedException {
        gate(id).acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        done.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        done.acquire(robots);
    }

    @Override
    public void player_mossa_effettuata() {
        for (int id = 0; id < robots; id++) gate(id).release();
    }

    @Override
    public void chiudi() {}

    private Semaphore gate(int id) {
        return gates.computeIfAbsent(id, k -> new Semaphore(0));
    }
}
