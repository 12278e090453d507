import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Semaphore[] via;
    private long mancanti;

    @Override
    public void inizializza(int n) {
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
    public synchronized void robot_mossa_effettuata(int id) {
        mancanti &= ~(1L << id);
        if (mancanti == 0) notifyAll();
    }

    @Override
    public synchronized void player_attendi_mossa() throws InterruptedException {
        while (mancanti != 0) wait();
    }

    @Override
    public synchronized void player_mossa_effettuata() {
        for (int i = 0; i < via.length; i++) {
            mancanti |= 1L << i;
            via[i].release();
        }
    }

    @Override
    public void chiudi() {}
}
