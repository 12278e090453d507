package homework.robots;

import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final BoardLock board = new BoardLock();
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
    public synchronized void inizia_mossa() throws Exception {
        board.enter();
    }

    @Override
    public synchronized void fine_mossa() {
        board.leave();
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
        done.acquire(robots);
    }

    @Override
    public void player_mossa_effettuata() {
        go.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}
}
