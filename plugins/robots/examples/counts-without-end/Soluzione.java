import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Semaphore[] robotWait;
    private Semaphore[] playerWait;
    private long waited;

    @Override
    public void inizializza(int n) {
        robotWait = new Semaphore[n];
        playerWait = new Semaphore[n];
        for (int i = 0; i < n; i++) {
            robotWait[i] = new Semaphore(0);
            playerWait[i] = new Semaphore(1);
        }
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
        robotWait[id].acquire();
        while (id > 0 && waited >= 0) waited++;
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        playerWait[id].release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        for (Semaphore s : playerWait) s.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore s : robotWait) s.release();
    }

    @Override
    public void chiudi() {}
}
