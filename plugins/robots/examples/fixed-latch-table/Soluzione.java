import dev.arbitro.api.robots.RobotsSync;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private static final int MAX_TURNS = 256;
    private final Lock board = new ReentrantLock();
    private final CountDownLatch[] start = new CountDownLatch[MAX_TURNS];
    private Semaphore done;
    private int robots;
    private int[] turnOf;
    private int turn;

    @Override
    public void inizializza(int n) {
        Arrays.setAll(start, i -> new CountDownLatch(1));
        turnOf = new int[n];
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
        start[turnOf[id]++].await();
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
        start[turn++].countDown();
    }

    @Override
    public void chiudi() {}
}
