import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore fatti = new Semaphore(0);
    private final AtomicInteger biglietti = new AtomicInteger();
    private Semaphore[] via;
    private int nRobot;
    private volatile int servito;

    @Override
    public void inizializza(int n) {
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
        nRobot = n;
        fatti.release(n);
    }

    @Override
    public void inizia_mossa() {
        int mio = biglietti.getAndIncrement();
        while (servito != mio) Thread.onSpinWait();
    }

    @Override
    public void fine_mossa() {
        servito++;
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
