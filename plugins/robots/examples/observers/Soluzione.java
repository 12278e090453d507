import dev.arbitro.api.robots.RobotsSync;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** Robots observe the player, who waits for a synchronized set to empty. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final List<Runnable> observers = new CopyOnWriteArrayList<>();
    private final Set<Integer> pending = Collections.synchronizedSet(new HashSet<>());
    private Semaphore[] gates;

    @Override
    public void inizializza(int n) {
        gates = new Semaphore[n];
        for (int i = 0; i < n; i++) {
            int id = i;
            gates[id] = new Semaphore(0);
            observers.add(() -> pending.add(id));
            observers.add(gates[id]::release);
        }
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
    public void robot_attendi_mossa(int id) throws Exception {
        gates[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        pending.remove(id);
        synchronized (pending) {
            if (pending.isEmpty()) pending.notifyAll();
        }
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        synchronized (pending) {
            while (!pending.isEmpty()) pending.wait();
        }
    }

    @Override
    public void player_mossa_effettuata() {
        observers.forEach(Runnable::run);
    }

    @Override
    public void chiudi() {
        observers.clear();
    }
}
