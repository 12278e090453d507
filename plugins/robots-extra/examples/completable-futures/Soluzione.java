import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.pf4j.Extension;

/** Each living robot gets a new pair of futures every turn. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final List<CompletableFuture<Void>> start = new ArrayList<>();
    private final List<CompletableFuture<Void>> finish = new ArrayList<>();
    private final Set<Integer> dead = ConcurrentHashMap.newKeySet();

    public void inizializza(int n) {
        for (int i = 0; i < n; i++) {
            start.add(new CompletableFuture<>());
            finish.add(CompletableFuture.completedFuture(null));
        }
    }

    public void inizia_mossa() {
        board.lock();
    }

    public void fine_mossa() {
        board.unlock();
    }

    public void robot_attendi_mossa(int id) {
        start.get(id).join();
        start.set(id, new CompletableFuture<>());
    }

    public void robot_mossa_effettuata(int id) {
        finish.get(id).complete(null);
    }

    public void player_attendi_mossa() {
        CompletableFuture.allOf(finish.toArray(CompletableFuture[]::new)).join();
    }

    public void player_mossa_effettuata() {
        for (int i = 0; i < start.size(); i++) {
            if (dead.contains(i)) continue;
            finish.set(i, new CompletableFuture<>());
            start.get(i).complete(null);
        }
    }

    public void robot_termina(int id) {
        dead.add(id);
    }

    public void chiudi() {}
}
