import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private List<Semaphore> go;
    private Semaphore done;
    private int robots;
    private boolean busy;

    @Override
    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
        robots = n;
        done = new Semaphore(n);
    }

    @Override
    public synchronized void inizia_mossa() throws InterruptedException {
        if (busy) wait();
        busy = true;
    }

    @Override
    public synchronized void fine_mossa() {
        busy = false;
        notify();
    }

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        go.get(id).acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        done.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        done.acquire(robots);
    }

    @Override
    public void player_mossa_effettuata() {
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}
}
