import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** One executor thread does all the counting. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final ExecutorService clerk = Executors.newSingleThreadExecutor();
    private final Semaphore playerTurn = new Semaphore(1);
    private List<Semaphore> go;
    private int moved;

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
        clerk.execute(this::count);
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
    public void chiudi() throws InterruptedException {
        clerk.shutdown();
        if (!clerk.awaitTermination(1, TimeUnit.SECONDS)) clerk.shutdownNow();
    }

    private void count() {
        if (++moved == go.size()) {
            moved = 0;
            playerTurn.release();
        }
    }
}
