import dev.arbitro.api.robots.RobotsSync;
import java.util.*;
import java.util.concurrent.*;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private static class Posto {
        private boolean tocca;

        synchronized void attendi() throws InterruptedException {
            if (!tocca) wait();
            tocca = false;
        }

        synchronized void sveglia() {
            tocca = true;
            notify();
        }
    }

    private final Semaphore mutex = new Semaphore(1);
    private final Semaphore fatti = new Semaphore(0);
    private final List<Posto> posti = new ArrayList<>();
    private int nRobot;

    @Override
    public void inizializza(int n) {
        for (int i = 0; i < n; i++) posti.add(new Posto());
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
    public void robot_attendi_mossa(int id) throws InterruptedException {
        posti.get(id).attendi();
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
        posti.forEach(Posto::sveglia);
    }

    @Override
    public void chiudi() {}
}
