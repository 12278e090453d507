import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private List<Semaphore> go;
    private volatile CountDownLatch moved = new CountDownLatch(0);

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
        moved.countDown();
    }

    public void player_attendi_mossa() throws InterruptedException {
        if (!moved.await(10, TimeUnit.SECONDS)) System.err.println("some robot is slow");
    }

    public void player_mossa_effettuata() {
        moved = new CountDownLatch(go.size());
        go.forEach(Semaphore::release);
    }

    public void chiudi() {}
}
