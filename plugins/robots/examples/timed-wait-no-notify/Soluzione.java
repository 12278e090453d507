import dev.arbitro.api.robots.RobotsSync;
import java.util.*;
import java.util.concurrent.*;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore fatti = new Semaphore(0);
    private int nRobot;
    private boolean[] tocca;

    @Override
    public void inizializza(int n) {
        tocca = new boolean[n];
        nRobot = n;
        fatti.release(n);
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
    public synchronized void robot_attendi_mossa(int id) throws Exception {
        while (!tocca[id]) wait(20);
        tocca[id] = false;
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
    public synchronized void player_mossa_effettuata() {
        Arrays.fill(tocca, true);
    }

    @Override
    public void chiudi() {}
}
