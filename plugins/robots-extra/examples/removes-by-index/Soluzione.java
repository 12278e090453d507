import dev.arbitro.api.robots.RobotsSync;
import java.util.*;
import java.util.concurrent.*;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final List<Integer> vivi = new CopyOnWriteArrayList<>();
    private final Semaphore fatti = new Semaphore(0);
    private Semaphore[] via;
    private int attesi;

    @Override
    public void inizializza(int n) {
        for (int i = 0; i < n; i++) vivi.add(i);
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        mutex.acquire();
    }

    @Override
    public void fine_mossa() {
        mutex.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        via[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        fatti.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        fatti.acquire(attesi);
    }

    @Override
    public void player_mossa_effettuata() {
        attesi = vivi.size();
        for (int id : vivi) via[id].release();
    }

    @Override
    public void robot_termina(int id) {
        vivi.remove(id);
    }

    @Override
    public void chiudi() {}
}
