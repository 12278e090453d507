package robots.messaggi;

import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.pf4j.Extension;

/** Message passing only: even the mutex is a queue that holds one token. */
@Extension
public class Soluzione implements RobotsSync {
    private enum Messaggio { GETTONE, MUOVITI, FATTO }

    private final BlockingQueue<Messaggio> board = new ArrayBlockingQueue<>(1);
    private final BlockingQueue<Messaggio> risposte = new LinkedBlockingQueue<>();
    private final List<BlockingQueue<Messaggio>> caselle = new ArrayList<>();

    @Override
    public void inizializza(int n) {
        board.add(Messaggio.GETTONE);
        for (int i = 0; i < n; i++) {
            caselle.add(new ArrayBlockingQueue<>(1, true));
            risposte.add(Messaggio.FATTO);
        }
    }

    @Override
    public void inizia_mossa() throws Exception {
        board.take();
    }

    @Override
    public void fine_mossa() throws Exception {
        board.put(Messaggio.GETTONE);
    }

    @Override
    public void robot_attendi_mossa(int id) throws Exception {
        caselle.get(id).take();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        risposte.offer(Messaggio.FATTO);
    }

    @Override
    public void player_attendi_mossa() throws Exception {
        for (int i = 0; i < caselle.size(); i++) risposte.take();
    }

    @Override
    public void player_mossa_effettuata() {
        caselle.forEach(casella -> casella.add(Messaggio.MUOVITI));
    }

    @Override
    public void chiudi() {
        caselle.forEach(BlockingQueue::clear);
    }
}
