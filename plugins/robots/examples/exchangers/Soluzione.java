import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Exchanger;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** Two meetings a turn with each robot. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final List<Exchanger<String>> incontri = new ArrayList<>();
    private boolean iniziato;

    @Override
    public void inizializza(int n) {
        while (incontri.size() < n) incontri.add(new Exchanger<>());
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
        incontri.get(id).exchange("pronto");
    }

    @Override
    public void robot_mossa_effettuata(int id) throws InterruptedException {
        incontri.get(id).exchange("fatto");
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        if (!iniziato) return;
        for (var incontro : incontri) incontro.exchange("grazie");
    }

    @Override
    public void player_mossa_effettuata() throws InterruptedException {
        iniziato = true;
        for (var incontro : incontri) incontro.exchange("vai");
    }

    @Override
    public void chiudi() {}
}
