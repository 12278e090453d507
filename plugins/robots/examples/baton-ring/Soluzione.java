import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** A baton goes from the player through every robot and back. */
@Extension
public class Soluzione implements RobotsSync {
    private Semaphore[] baton;
    private int player;

    @Override
    public void inizializza(int n) {
        player = n;
        baton = new Semaphore[n + 1];
        Arrays.setAll(baton, i -> new Semaphore(i == player ? 1 : 0));
    }

    @Override
    public void inizia_mossa() {}

    @Override
    public void fine_mossa() {}

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        baton[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        baton[id + 1].release();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        baton[player].acquire();
    }

    @Override
    public void player_mossa_effettuata() {
        baton[0].release();
    }

    @Override
    public void chiudi() {}
}
