import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore fatti = new Semaphore(0);
    private Semaphore[] via;
    private int nRobot;
    private volatile boolean turnoPlayer;

    public void inizializza(int n) {
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
        nRobot = n;
        fatti.release(n);
    }

    public void inizia_mossa() throws Exception {
        mutex.acquire();
    }

    public void fine_mossa() {
        if (!turnoPlayer) mutex.release();
    }

    public void robot_attendi_mossa(int id) throws Exception {
        via[id].acquire();
    }

    public void robot_mossa_effettuata(int id) {
        fatti.release();
    }

    public void player_attendi_mossa() throws Exception {
        fatti.acquire(nRobot);
        turnoPlayer = true;
    }

    public void player_mossa_effettuata() {
        turnoPlayer = false;
        mutex.release();
        for (Semaphore s : via) s.release();
    }

    public void chiudi() throws Exception {
        mutex.acquire();
        via = null;
    }
}
