import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private enum Stato { DA_MUOVERE, MOSSO }

    private final Semaphore mutex = new Semaphore(1);
    private Semaphore[] via;
    private Stato[] stati;

    @Override
    public void inizializza(int n) {
        stati = new Stato[n];
        Arrays.fill(stati, Stato.MOSSO);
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
        stati[id] = Stato.MOSSO;
    }

    @Override
    public void player_attendi_mossa() {
        while (!tuttiMossi()) Thread.yield();
    }

    @Override
    public synchronized void player_mossa_effettuata() {
        Arrays.fill(stati, Stato.DA_MUOVERE);
        for (Semaphore s : via) s.release();
    }

    @Override
    public void chiudi() {}

    private synchronized boolean tuttiMossi() {
        return Arrays.stream(stati).allMatch(Stato.MOSSO::equals);
    }
}
