import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** The semaphores are interface constants, or live in a lazy holder class. */
@Extension
public class Soluzione implements RobotsSync, Globali {
    private static class Holder {
        static final Semaphore[] VIA = new Semaphore[nRobot];

        static {
            for (int i = 0; i < VIA.length; i++) VIA[i] = new Semaphore(ROSSO);
        }
    }

    private static int nRobot;

    @Override
    public void inizializza(int n) {
        nRobot = n;
        FATTI.release(n);
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        MUTEX.acquire();
    }

    @Override
    public void fine_mossa() {
        MUTEX.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        Holder.VIA[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        FATTI.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        FATTI.acquire(nRobot);
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore s : Holder.VIA) s.release();
    }

    @Override
    public void chiudi() {}
}
