package it.unive.so.robots;

import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** The turns form a linked list that every robot walks on its own. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);
    private Turno[] turnoDi;
    private Turno corrente;
    private Turno precedente;

    public void inizializza(int n) {
        corrente = new Turno(n);
        turnoDi = new Turno[n];
        Arrays.fill(turnoDi, corrente);
    }

    public void inizia_mossa() throws Exception {
        mutex.acquire();
    }

    public void fine_mossa() {
        mutex.release();
    }

    public void robot_attendi_mossa(int id) throws Exception {
        turnoDi[id].inizio.await();
    }

    public void robot_mossa_effettuata(int id) {
        Turno finito = turnoDi[id];
        turnoDi[id] = finito.prossimo;
        finito.fine.countDown();
    }

    public void player_attendi_mossa() throws Exception {
        if (precedente != null) precedente.fine.await();
    }

    public void player_mossa_effettuata() {
        precedente = corrente;
        corrente = new Turno(turnoDi.length);
        precedente.prossimo = corrente;
        precedente.inizio.countDown();
    }

    public void chiudi() {}
}
