import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore fatti = new Semaphore(0);
    private final List<Integer> prossimo = new ArrayList<>();
    private int nRobot;
    private Integer turno = 0;

    @Override
    public void inizializza(int n) {
        prossimo.addAll(Collections.nCopies(n, 1));
        nRobot = n;
        fatti.release(n);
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
    public synchronized void robot_attendi_mossa(int id) throws InterruptedException {
        while (prossimo.get(id) != turno) wait();
        prossimo.set(id, turno + 1);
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
    public synchronized void player_mossa_effettuata() {
        turno++;
        notifyAll();
    }

    @Override
    public void chiudi() {}
}
