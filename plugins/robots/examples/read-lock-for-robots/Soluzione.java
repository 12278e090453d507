import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final ReadWriteLock board = new ReentrantReadWriteLock(true);
    private List<Semaphore> go;
    private Semaphore done;
    private int robots;
    private volatile Thread player;

    @Override
    public void inizializza(int n) {
        go = Stream.generate(() -> new Semaphore(0)).limit(n).toList();
        robots = n;
        done = new Semaphore(n);
    }

    @Override
    public void inizia_mossa() {
        myLock().lock();
    }

    @Override
    public void fine_mossa() {
        myLock().unlock();
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        go.get(id).acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        done.release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        player = Thread.currentThread();
        done.acquire(robots);
    }

    @Override
    public void player_mossa_effettuata() {
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}

    private Lock myLock() {
        return Thread.currentThread() == player ? board.writeLock() : board.readLock();
    }
}
