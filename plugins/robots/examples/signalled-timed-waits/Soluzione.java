import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** Timeouts only serve to check again or to print. */
@Extension
public class Soluzione implements RobotsSync {
    private final ReentrantLock board = new ReentrantLock();
    private final Semaphore fatti = new Semaphore(0);
    private boolean[] tocca;

    @Override
    public void inizializza(int n) {
        tocca = new boolean[n];
        fatti.release(n);
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        while (!board.tryLock(2, TimeUnit.SECONDS)) System.err.println("board ancora occupata");
    }

    @Override
    public void fine_mossa() {
        board.unlock();
    }

    @Override
    public synchronized void robot_attendi_mossa(int id) throws InterruptedException {
        while (!tocca[id]) wait(500);
        tocca[id] = false;
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        fatti.release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        while (!fatti.tryAcquire(tocca.length, 1, TimeUnit.SECONDS)) {
            System.err.println("aspetto i robot...");
        }
    }

    @Override
    public synchronized void player_mossa_effettuata() {
        Arrays.fill(tocca, true);
        notifyAll();
    }

    @Override
    public void chiudi() {}
}
