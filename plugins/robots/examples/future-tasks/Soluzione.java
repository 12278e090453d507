import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** An empty FutureTask is a signal that fires once. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private FutureTask<?>[] via;
    private FutureTask<?>[] fatto;

    public void inizializza(int n) {
        via = new FutureTask<?>[n];
        fatto = new FutureTask<?>[n];
        Arrays.setAll(via, i -> segnale());
    }

    public void inizia_mossa() throws InterruptedException {
        mutex.acquire();
    }

    public void fine_mossa() {
        mutex.release();
    }

    public void robot_attendi_mossa(int id) throws Exception {
        via[id].get();
        via[id] = segnale();
    }

    public void robot_mossa_effettuata(int id) {
        fatto[id].run();
    }

    public void player_attendi_mossa() throws Exception {
        for (FutureTask<?> f : fatto) {
            if (f != null) f.get();
        }
    }

    public void player_mossa_effettuata() {
        for (int i = 0; i < via.length; i++) {
            fatto[i] = segnale();
            via[i].run();
        }
    }

    public void chiudi() {}

    private static FutureTask<Void> segnale() {
        return new FutureTask<>(() -> null);
    }
}
