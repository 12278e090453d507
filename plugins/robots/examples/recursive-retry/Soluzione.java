import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private List<Semaphore> go;
    private Semaphore done;
    private int robots;

    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
        robots = n;
        done = new Semaphore(n);
    }

    public void inizia_mossa() {
        board.lock();
    }

    public void fine_mossa() {
        board.unlock();
    }

    public void robot_attendi_mossa(int id) {
        if (go.get(id).tryAcquire()) return;
        Thread.yield();
        robot_attendi_mossa(id);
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
}
