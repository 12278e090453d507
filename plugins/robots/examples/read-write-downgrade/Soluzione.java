import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** A move takes the write lock, then downgrades it to print. */
@Extension
public class Soluzione implements RobotsSync {
    private final ReadWriteLock board = new ReentrantReadWriteLock();
    private List<Semaphore> go;
    private Semaphore done;
    private int robots;
    private int moves;

    @Override
    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
        robots = n;
        done = new Semaphore(n);
    }

    @Override
    public void inizia_mossa() {
        board.writeLock().lock();
    }

    @Override
    public void fine_mossa() {
        moves++;
        board.readLock().lock();
        board.writeLock().unlock();
        try {
            System.out.println("moves so far: " + moves);
        } finally {
            board.readLock().unlock();
        }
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
