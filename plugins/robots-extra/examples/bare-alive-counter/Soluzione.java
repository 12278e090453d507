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
    private final Semaphore done = new Semaphore(0);
    private List<Semaphore> go;
    private volatile int alive;
    private int expected;

    @Override
    public void inizializza(int n) {
        alive = n;
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
    }

    @Override
    public void inizia_mossa() {
        board.lock();
    }

    @Override
    public void fine_mossa() {
        board.unlock();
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
        done.acquire(expected);
    }

    @Override
    public void player_mossa_effettuata() {
        expected = alive;
        go.forEach(Semaphore::release);
    }

    @Override
    public void robot_termina(int id) {
        alive--;
    }

    @Override
    public void chiudi() {}
}
