import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final AtomicInteger moved = new AtomicInteger();
    private final Semaphore playerTurn = new Semaphore(1);
    private List<Semaphore> go;

    @Override
    public void inizializza(int n) {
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
        moved.incrementAndGet();
        if (moved.get() == go.size()) {
            moved.set(0);
            playerTurn.release();
        }
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        playerTurn.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}
}
