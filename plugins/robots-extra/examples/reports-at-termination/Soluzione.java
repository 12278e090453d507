import dev.arbitro.api.robots.RobotsSync;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;
import org.pf4j.Extension;

/** Terminating counts as a report, and reporting twice does no harm. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final BitSet alive = new BitSet();
    private final BitSet pending = new BitSet();
    private List<Semaphore> go;

    @Override
    public void inizializza(int n) {
        alive.set(0, n);
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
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
        go.get(id).acquire();
    }

    @Override
    public synchronized void robot_mossa_effettuata(int id) {
        pending.clear(id);
        if (pending.isEmpty()) notify();
    }

    @Override
    public synchronized void player_attendi_mossa() throws Exception {
        while (!pending.isEmpty()) wait();
    }

    @Override
    public synchronized void player_mossa_effettuata() {
        pending.or(alive);
        alive.stream().mapToObj(go::get).forEach(Semaphore::release);
    }

    @Override
    public synchronized void robot_termina(int id) {
        alive.clear(id);
        robot_mossa_effettuata(id);
    }

    @Override
    public void chiudi() {}
}
