import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.pf4j.Extension;

/** The board's semaphore is used only when there is contention. */
@Extension
public class Soluzione implements RobotsSync {
    private static final AtomicIntegerFieldUpdater<Soluzione> CONTENDENTI =
            AtomicIntegerFieldUpdater.newUpdater(Soluzione.class, "contendenti");
    private final Semaphore fatti = new Semaphore(0);
    private final Semaphore coda = new Semaphore(0);
    private Semaphore[] via;
    private int nRobot;
    private volatile int contendenti;

    @Override
    public void inizializza(int n) {
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
        nRobot = n;
        fatti.release(n);
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        if (CONTENDENTI.getAndIncrement(this) > 0) coda.acquire();
    }

    @Override
    public void fine_mossa() {
        if (CONTENDENTI.decrementAndGet(this) > 0) coda.release();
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
        fatti.acquire(nRobot);
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore s : via) s.release();
    }

    @Override
    public void chiudi() {}
}
