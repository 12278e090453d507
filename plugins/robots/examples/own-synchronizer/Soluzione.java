package edu.student.sync;

import dev.arbitro.api.robots.RobotsSync;
import java.util.Arrays;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** One kind of gate serves as the mutex and as every signal. */
@Extension
public class Soluzione implements RobotsSync {
    private final Gate board = new Gate(true);
    private Gate[] start;
    private Gate[] finish;

    @Override
    public void inizializza(int n) {
        start = Stream.generate(() -> new Gate(false)).limit(n).toArray(Gate[]::new);
        finish = Stream.generate(() -> new Gate(true)).limit(n).toArray(Gate[]::new);
    }

    @Override
    public void inizia_mossa() {
        board.pass();
    }

    @Override
    public void fine_mossa() {
        board.open();
    }

    @Override
    public void robot_attendi_mossa(int id) {
        start[id].pass();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        finish[id].open();
    }

    @Override
    public void player_attendi_mossa() {
        Arrays.stream(finish).forEach(Gate::pass);
    }

    @Override
    public void player_mossa_effettuata() {
        Arrays.stream(start).forEach(Gate::open);
    }

    @Override
    public void chiudi() {}
}
