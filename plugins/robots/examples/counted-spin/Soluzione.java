import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final BlockingQueue<Integer> reports = new LinkedBlockingQueue<>();
    private List<Semaphore> go;
    private long tries;

    @Override
    public void inizializza(int n) {
        IntStream.range(0, n).forEach(reports::add);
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
    public void robot_attendi_mossa(int id) throws Exception {
        go.get(id).acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        reports.add(id);
    }

    @Override
    public void player_attendi_mossa() {
        int received = 0;
        while (received < go.size()) {
            tries++;
            if (reports.poll() != null) received++;
        }
    }

    @Override
    public void player_mossa_effettuata() {
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {
        System.out.println("tries: " + tries);
    }
}
