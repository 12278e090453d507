import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Semaphore[] via;
    private int vivi;
    private int mossi;

    public void inizializza(int n) {
        vivi = n;
        mossi = n;
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
    }

    public void inizia_mossa() throws Exception {
        mutex.acquire();
    }

    public void fine_mossa() {
        mutex.release();
    }

    public void robot_attendi_mossa(int id) throws Exception {
        via[id].acquire();
    }

    public synchronized void robot_mossa_effettuata(int id) {
        mossi++;
        notifyAll();
    }

    public synchronized void player_attendi_mossa() throws Exception {
        while (mossi < vivi) wait();
    }

    public synchronized void player_mossa_effettuata() {
        mossi = 0;
        for (Semaphore s : via) s.release();
    }

    public synchronized void robot_termina(int id) {
        vivi--;
    }

    public void chiudi() {}
}
