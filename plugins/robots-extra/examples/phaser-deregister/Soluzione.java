import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** Even phases are the player's and odd phases are the robots'. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Phaser fasi;
    private boolean[] distrutto;

    @Override
    public void inizializza(int n) {
        fasi = new Phaser(n + 1);
        distrutto = new boolean[n];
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
    public void robot_attendi_mossa(int id) {
        fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        if (distrutto[id]) {
            fasi.arriveAndDeregister();
        } else {
            fasi.arriveAndAwaitAdvance();
        }
    }

    @Override
    public void player_attendi_mossa() {
        if (fasi.getPhase() % 2 == 1) fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void player_mossa_effettuata() {
        fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void robot_termina(int id) {
        distrutto[id] = true;
    }

    @Override
    public void chiudi() {}
}
