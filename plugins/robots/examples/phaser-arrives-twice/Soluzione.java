import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Phaser fasi;
    private boolean primoTurno = true;

    @Override
    public void inizializza(int n) {
        fasi = new Phaser(n + 1);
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
        fasi.arrive();
    }

    @Override
    public void player_attendi_mossa() {
        if (!primoTurno) fasi.arriveAndAwaitAdvance();
        primoTurno = false;
    }

    @Override
    public void player_mossa_effettuata() {
        fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void chiudi() {}
}
