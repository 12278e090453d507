import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final Condition playerMoved = board.newCondition();
    private Semaphore done;
    private int robots;

    @Override
    public void inizializza(int n) {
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
        board.lock();
        try {
            playerMoved.await();
        } finally {
            board.unlock();
        }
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
        board.lock();
        try {
            playerMoved.signalAll();
        } finally {
            board.unlock();
        }
    }

    @Override
    public void chiudi() {}
}
