import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** A thread of its own passes the turn between the player and the robots. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Coordinatore coordinatore;

    @Override
    public void inizializza(int n) {
        coordinatore = new Coordinatore(n);
        coordinatore.start();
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
    public void robot_attendi_mossa(int id) throws Exception {
        coordinatore.viaRobot[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        coordinatore.robotMossi.release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        coordinatore.viaPlayer.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        coordinatore.playerMosso.release();
    }

    @Override
    public void chiudi() throws Exception {
        coordinatore.interrupt();
        coordinatore.join();
    }
}
