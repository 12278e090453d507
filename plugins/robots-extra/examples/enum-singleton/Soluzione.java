package it.unive.so.extra;

import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/** The monitor is an enum with one constant. */
@Extension
public class Soluzione implements RobotsSync {
    private final Semaphore mutex = new Semaphore(1);

    @Override
    public void inizializza(int n) {
        Partita.ISTANZA.prepara(n);
    }

    @Override
    public void inizia_mossa() throws Exception {
        mutex.acquire();
    }

    @Override
    public void fine_mossa() {
        mutex.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        Partita.ISTANZA.attendi(id);
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        Partita.ISTANZA.robotMosso();
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        Partita.ISTANZA.attendiTutti();
    }

    @Override
    public void player_mossa_effettuata() {
        Partita.ISTANZA.nuovoTurno();
    }

    @Override
    public void robot_termina(int id) {
        Partita.ISTANZA.robotDistrutto();
    }

    @Override
    public void chiudi() {}
}
