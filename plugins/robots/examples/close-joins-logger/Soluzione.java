import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    private final Thread logger = new Thread(this::printLog, "logger");
    private List<Semaphore> go;
    private Semaphore done;
    private int robots;

    @Override
    public void inizializza(int n) {
        logger.setDaemon(true);
        logger.start();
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
        log.add("player moved");
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() throws InterruptedException {
        log.add("game over");
        logger.join();
    }

    private void printLog() {
        try {
            while (true) System.out.println(log.take());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
