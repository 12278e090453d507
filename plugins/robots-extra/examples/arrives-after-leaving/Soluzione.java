import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Phaser fasi = new Phaser(1);
    private boolean iniziato;

    @Override
    public void inizializza(int n) {
        fasi.bulkRegister(n);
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
    public void robot_attendi_mossa(int id) {
        fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void player_attendi_mossa() {
        if (iniziato) fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void player_mossa_effettuata() {
        iniziato = true;
        fasi.arriveAndAwaitAdvance();
    }

    @Override
    public void robot_termina(int id) {
        fasi.arriveAndDeregister();
    }

    @Override
    public void chiudi() {}
}
