package laboratorio;

import dev.arbitro.api.robots.RobotsSync;
import org.pf4j.Extension;

/** The C answer, on a semaphore made from a monitor. */
@Extension
public class Soluzione implements RobotsSync {
    private final Sem mutex = new Sem(1);
    private Sem[] robot_wait;
    private Sem[] player_wait;

    @Override
    public void inizializza(int n) {
        robot_wait = new Sem[n];
        player_wait = new Sem[n];
        for (int i = 0; i < n; i++) {
            robot_wait[i] = new Sem(0);
            player_wait[i] = new Sem(1);
        }
    }

    @Override
    public void inizia_mossa() throws Exception {
        mutex.sem_wait();
    }

    @Override
    public void fine_mossa() {
        mutex.sem_post();
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        robot_wait[id].sem_wait();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        player_wait[id].sem_post();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        for (Sem s : player_wait) s.sem_wait();
    }

    @Override
    public void player_mossa_effettuata() {
        for (Sem s : robot_wait) s.sem_post();
    }

    @Override
    public void chiudi() {}
}
