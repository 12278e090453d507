import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** A robot that waits again has moved; the pause only slows the game down. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore inAttesa = new Semaphore(0);
    private Semaphore[] via;

    @Override
    public void inizializza(int n) {
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
    }

    @Override
    public void inizia_mossa() throws Exception {
        mutex.acquire();
    }

    @Override
    public void fine_mossa() {
        mutex.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        inAttesa.release();
        via[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        System.out.printf("[%s] robot %d ha mosso%n", Thread.currentThread().getName(), id);
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        inAttesa.acquire(via.length);
    }

    @Override
    public void player_mossa_effettuata() throws Exception {
        Thread.sleep(1);
        for (Semaphore s : via) s.release();
    }

    @Override
    public void chiudi() {}
}
