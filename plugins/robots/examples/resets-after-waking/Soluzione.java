import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.*;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Semaphore[] via;
    private int mossi;

    public void inizializza(int n) {
        mossi = n;
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
    }

    public void inizia_mossa() throws InterruptedException {
        mutex.acquire();
    }

    public void fine_mossa() {
        mutex.release();
    }

    public void robot_attendi_mossa(int id) throws InterruptedException {
        via[id].acquire();
    }

    public synchronized void robot_mossa_effettuata(int id) {
        mossi++;
        notifyAll();
    }

    public synchronized void player_attendi_mossa() throws InterruptedException {
        while (mossi < via.length) wait();
    }

    public void player_mossa_effettuata() {
        for (Semaphore s : via) s.release();
        synchronized (this) {
            mossi = 0;
        }
    }

    public void chiudi() {}
}
