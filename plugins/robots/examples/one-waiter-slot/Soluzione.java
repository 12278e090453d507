import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore fatti = new Semaphore(0);
    private Semaphore[] via;
    private int nRobot;
    private boolean occupata;
    private Thread inAttesa;

    @Override
    public void inizializza(int n) {
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
        nRobot = n;
        fatti.release(n);
    }

    @Override
    public void inizia_mossa() {
        while (!provaAEntrare()) LockSupport.park();
    }

    @Override
    public synchronized void fine_mossa() {
        occupata = false;
        LockSupport.unpark(inAttesa);
        inAttesa = null;
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        via[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        fatti.release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        fatti.acquire(nRobot);
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore s : via) s.release();
    }

    @Override
    public void chiudi() {}

    private synchronized boolean provaAEntrare() {
        if (occupata) {
            inAttesa = Thread.currentThread();
            return false;
        }
        occupata = true;
        return true;
    }
}
