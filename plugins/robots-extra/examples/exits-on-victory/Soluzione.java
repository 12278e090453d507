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
    private final AtomicInteger dead = new AtomicInteger();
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
        done.acquire(robots);
    }

    @Override
    public void player_mossa_effettuata() {
        done.release(dead.get());
        go.forEach(Semaphore::release);
    }

    @Override
    public void robot_termina(int id) {
        if (dead.incrementAndGet() == robots) {
            System.out.println("You win!");
            System.exit(0);
        }
    }

    @Override
    public void chiudi() {}
}
