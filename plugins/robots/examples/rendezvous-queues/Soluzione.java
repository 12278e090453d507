import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TransferQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** Orders and reports are handed over in person. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final List<SynchronousQueue<Boolean>> orders = new ArrayList<>();
    private final TransferQueue<Integer> reports = new LinkedTransferQueue<>();
    private int outstanding;

    @Override
    public void inizializza(int n) {
        for (int i = 0; i < n; i++) orders.add(new SynchronousQueue<>());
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
        orders.get(id).take();
    }

    @Override
    public void robot_mossa_effettuata(int id) throws InterruptedException {
        reports.transfer(id);
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        for (; outstanding > 0; outstanding--) reports.take();
    }

    @Override
    public void player_mossa_effettuata() throws InterruptedException {
        for (SynchronousQueue<Boolean> order : orders) {
            order.put(true);
            outstanding++;
        }
    }

    @Override
    public void chiudi() {}
}
