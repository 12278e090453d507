import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final List<Semaphore> inAttesa = new ArrayList<>();
    private final Semaphore arrivati = new Semaphore(0);
    private int n;

    @Override
    public void inizializza(int n) {
        this.n = n;
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        mutex.acquire();
    }

    @Override
    public void fine_mossa() {
        mutex.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        Semaphore mio = new Semaphore(0);
        inAttesa.add(mio);
        arrivati.release();
        mio.acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {}

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        arrivati.acquire(n);
    }

    @Override
    public void player_mossa_effettuata() {
        List<Semaphore> daSvegliare = new ArrayList<>(inAttesa);
        inAttesa.clear();
        daSvegliare.forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}
}
