import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Semaphore[] robotWait;
    private final Semaphore reports = new Semaphore(0);
    private final Semaphore playerWait = new Semaphore(1);
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    @Override
    public void inizializza(int n) {
        robotWait = new Semaphore[n];
        for (int i = 0; i < n; i++) {
            robotWait[i] = new Semaphore(0);
        }
        timer.scheduleWithFixedDelay(() -> {
            if (reports.tryAcquire(n)) playerWait.release();
        }, 0, 5, TimeUnit.MILLISECONDS);
    }

    @Override
    public void inizia_mossa() throws Exception {
        mutex.acquire();
    }

    @Override
    public void fine_mossa() {
        mutex.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        robotWait[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        reports.release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        playerWait.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore s : robotWait) s.release();
    }

    @Override
    public void chiudi() {
        timer.shutdownNow();
    }
}
