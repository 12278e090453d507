import dev.arbitro.api.robots.RobotsSync;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import org.pf4j.Extension;

/** Semaphores are made on first use, and moves are counted in a map. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private final Map<Integer, Semaphore> semafori = new ConcurrentHashMap<>();
    private final ConcurrentMap<Integer, Integer> mossePerTurno = new ConcurrentHashMap<>();
    private final Semaphore giocatore = new Semaphore(1);
    private volatile int turno;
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
        semaforo(id).acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        if (mossePerTurno.merge(turno, 1, Integer::sum) == n) giocatore.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        giocatore.acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        mossePerTurno.remove(turno++);
        IntStream.range(0, n).mapToObj(this::semaforo).forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}

    private Semaphore semaforo(int id) {
        return semafori.computeIfAbsent(id, k -> new Semaphore(0));
    }
}
