import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** One fair lock, with a condition for each robot and one for the player. */
@Extension
public class Soluzione implements RobotsSync {
    private final ReentrantLock lock = new ReentrantLock(true);
    private final Condition tuttiMossi = lock.newCondition();
    private Condition[] sveglia;
    private boolean[] tocca;
    private int mancanti;

    @Override
    public void inizializza(int n) {
        tocca = new boolean[n];
        sveglia = new Condition[n];
        Arrays.setAll(sveglia, i -> lock.newCondition());
    }

    @Override
    public void inizia_mossa() throws Exception {
        lock.lockInterruptibly();
    }

    @Override
    public void fine_mossa() {
        lock.unlock();
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        lock.lock();
        try {
            while (!tocca[id]) sveglia[id].await();
            tocca[id] = false;
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        lock.lock();
        try {
            if (--mancanti == 0) tuttiMossi.signal();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        lock.lock();
        try {
            while (mancanti > 0) tuttiMossi.await();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void player_mossa_effettuata() {
        lock.lock();
        try {
            mancanti = tocca.length;
            Arrays.fill(tocca, true);
            for (Condition c : sveglia) c.signal();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void chiudi() {}
}
