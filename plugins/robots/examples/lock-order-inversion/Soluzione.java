import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Object lockTurno = new Object();
    private final Object lockConta = new Object();
    private Semaphore[] via;
    private int turno;
    private int mancanti;

    @Override
    public void inizializza(int n) {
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
    public void robot_mossa_effettuata(int id) {
        synchronized (lockConta) {
            mancanti--;
            synchronized (lockTurno) {
                System.out.println("turno " + turno + ": mosso " + id);
            }
            lockConta.notify();
        }
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        synchronized (lockConta) {
            while (mancanti > 0) lockConta.wait();
        }
    }

    @Override
    public void player_mossa_effettuata() {
        synchronized (lockTurno) {
            turno++;
            for (Semaphore s : via) s.release();
            synchronized (lockConta) {
                mancanti += via.length;
            }
        }
    }

    @Override
    public void chiudi() {}
}
