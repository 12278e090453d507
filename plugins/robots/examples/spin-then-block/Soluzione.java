import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** Tries a few times before it blocks. */
@Extension
public class Soluzione implements RobotsSync {
    private static final int SPINS = 8;
    private final Semaphore mutex = new Semaphore(1);
    private List<Semaphore> go;
    private Semaphore done;
    private int robots;

    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
        robots = n;
        done = new Semaphore(n);
    }

    public void inizia_mossa() throws Exception {
        take(mutex);
    }

    public void fine_mossa() {
        mutex.release();
    }

    public void robot_attendi_mossa(int id) throws Exception {
        take(go.get(id));
    }

    public void robot_mossa_effettuata(int id) {
        done.release();
    }

    public void player_attendi_mossa() throws InterruptedException {
        done.acquire(robots);
    }

    public void player_mossa_effettuata() {
        go.forEach(Semaphore::release);
    }

    public void chiudi() {}

    private static void take(Semaphore semaphore) throws InterruptedException {
        for (int i = 0; i < SPINS; i++) {
            if (semaphore.tryAcquire()) return;
            Thread.onSpinWait();
        }
        semaphore.acquire();
    }
}
