import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore giocatore = new Semaphore(1);
    private Semaphore[] via;
    private Integer mossi = 0;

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
        via[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        synchronized (mossi) {
            mossi++;
            if (mossi == via.length) {
                mossi = 0;
                giocatore.release();
            }
        }
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        giocatore.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore s : via) s.release();
    }

    @Override
    public void chiudi() {}
}
