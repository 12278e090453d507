import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.*;
import org.pf4j.Extension;

/** A semaphore that can go below zero counts the robots. */
@Extension
public class Soluzione implements RobotsSync {
    private static class Semaforo extends Semaphore {
        Semaforo(int valore) {
            super(valore, true);
        }

        void P() throws InterruptedException {
            acquire();
        }

        void V() {
            release();
        }

        void togli(int quanti) {
            reducePermits(quanti);
        }
    }

    private final Semaforo mutex = new Semaforo(1);
    private final Semaforo giocatore = new Semaforo(1);
    private Semaforo[] robot;

    public void inizializza(int n) {
        robot = new Semaforo[n];
        for (int i = 0; i < n; i++) robot[i] = new Semaforo(0);
    }

    public void inizia_mossa() throws Exception {
        mutex.P();
    }

    public void fine_mossa() {
        mutex.V();
    }

    public void robot_attendi_mossa(int id) throws Exception {
        robot[id].P();
    }

    public void robot_mossa_effettuata(int id) {
        giocatore.V();
    }

    public void player_attendi_mossa() throws Exception {
        giocatore.P();
    }

    public void player_mossa_effettuata() {
        giocatore.togli(robot.length - 1);
        for (Semaforo s : robot) s.V();
    }

    public void chiudi() {}
}
