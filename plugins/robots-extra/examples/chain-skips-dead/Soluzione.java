import dev.arbitro.api.robots.RobotsSync;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.pf4j.Extension;

/** The living robots move one after another, so the board needs no mutex. */
@Extension
public class Soluzione implements RobotsSync {
    private final NavigableSet<Integer> vivi = new ConcurrentSkipListSet<>();
    private final Semaphore giocatore = new Semaphore(1);
    private Semaphore[] via;

    @Override
    public void inizializza(int n) {
        IntStream.range(0, n).forEach(vivi::add);
        via = new Semaphore[n];
        for (int i = 0; i < n; i++) via[i] = new Semaphore(0);
    }

    @Override
    public void inizia_mossa() {}

    @Override
    public void fine_mossa() {}

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        via[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        passaDopo(id);
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        giocatore.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        passaDopo(-1);
    }

    @Override
    public void robot_termina(int id) {
        vivi.remove(id);
    }

    @Override
    public void chiudi() {}

    private void passaDopo(int id) {
        Integer prossimo = vivi.higher(id);
        (prossimo == null ? giocatore : via[prossimo]).release();
    }
}
