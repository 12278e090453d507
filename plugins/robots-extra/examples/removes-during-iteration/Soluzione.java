import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private record Robot(int id, Semaphore go) {}

    private final Lock board = new ReentrantLock();
    private final List<Robot> alive = new ArrayList<>();
    private final Semaphore done = new Semaphore(0);
    private List<Robot> all;
    private int expected;

    public void inizializza(int n) {
        all = IntStream.range(0, n).mapToObj(i -> new Robot(i, new Semaphore(0))).toList();
        alive.addAll(all);
    }

    public void inizia_mossa() {
        board.lock();
    }

    public void fine_mossa() {
        board.unlock();
    }

    public void robot_attendi_mossa(int id) throws InterruptedException {
        all.get(id).go().acquire();
    }

    public void robot_mossa_effettuata(int id) {
        done.release();
    }

    public void player_attendi_mossa() throws InterruptedException {
        done.acquire(expected);
    }

    public void player_mossa_effettuata() {
        expected = alive.size();
        for (Robot robot : alive) robot.go().release();
    }

    public synchronized void robot_termina(int id) {
        alive.removeIf(robot -> robot.id() == id);
    }

    public void chiudi() {}
}
