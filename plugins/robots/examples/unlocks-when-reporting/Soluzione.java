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

    @Override
    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
        robots = n;
        done = new Semaphore(n);
    }

    @Override
    public void inizia_mossa() {
        board.lock();
    }

    @Override
    public void fine_mossa() {}

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        go.get(id).acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        board.unlock();
        done.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        done.acquire(robots);
    }

    @Override
    public void player_mossa_effettuata() {
        board.unlock();
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}
}
