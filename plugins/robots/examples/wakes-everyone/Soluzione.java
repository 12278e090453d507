import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import org.pf4j.Extension;

/** Every call takes one fair lock, waits for its condition, and wakes everyone. */
@Extension
public class Soluzione implements RobotsSync {
    private final ReentrantLock lock = new ReentrantLock(true);
    private final Condition changed = lock.newCondition();
    private int player;
    private int next;
    private boolean busy;

    private void when(BooleanSupplier ready, Runnable action) throws InterruptedException {
        lock.lock();
        try {
            while (!ready.getAsBoolean()) changed.await();
            action.run();
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void inizializza(int n) {
        player = n;
        next = player;
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        when(() -> !busy, () -> busy = true);
    }

    @Override
    public void fine_mossa() throws InterruptedException {
        when(() -> true, () -> busy = false);
    }

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        when(() -> next == id, () -> {});
    }

    @Override
    public void robot_mossa_effettuata(int id) throws InterruptedException {
        when(() -> true, () -> next++);
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        when(() -> next == player, () -> {});
    }

    @Override
    public void player_mossa_effettuata() throws InterruptedException {
        when(() -> true, () -> next = 0);
    }

    @Override
    public void chiudi() {}
}
