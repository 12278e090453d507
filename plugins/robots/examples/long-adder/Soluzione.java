import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** The player waits for a running total of moves. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final LongAdder moves = new LongAdder();
    private final Object bell = new Object();
    private List<Semaphore> go;
    private long expected;

    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
    }

    public void inizia_mossa() {
        board.lock();
    }

    public void fine_mossa() {
        board.unlock();
    }

    public void robot_attendi_mossa(int id) throws InterruptedException {
        go.get(id).acquire();
    }

    public void robot_mossa_effettuata(int id) {
        moves.increment();
        synchronized (bell) {
            bell.notify();
        }
    }

    public void player_attendi_mossa() throws InterruptedException {
        synchronized (bell) {
            while (moves.sum() < expected) bell.wait();
        }
    }

    public void player_mossa_effettuata() {
        expected += go.size();
        go.forEach(Semaphore::release);
    }

    public void chiudi() {}
}
