import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import org.pf4j.Extension;

/** The player advances one phaser and the robots advance the other. */
@Extension
public class Soluzione implements RobotsSync {
    private final Lock board = new ReentrantLock();
    private final Phaser playerMoves = new Phaser(1);
    private final Phaser robotMoves = new Phaser();
    private int[] turnOf;
    private int lastTurn = -1;

    @Override
    public void inizializza(int n) {
        robotMoves.bulkRegister(n);
        turnOf = new int[n];
    }

    @Override
    public void inizia_mossa() {
        board.lock();
    }

    @Override
    public void fine_mossa() {
        board.unlock();
    }

    @Override
    public void robot_attendi_mossa(int id) {
        playerMoves.awaitAdvance(turnOf[id]++);
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        robotMoves.arrive();
    }

    @Override
    public void player_attendi_mossa() {
        if (lastTurn >= 0) robotMoves.awaitAdvance(lastTurn);
    }

    @Override
    public void player_mossa_effettuata() {
        lastTurn = playerMoves.arrive();
    }

    @Override
    public void chiudi() {
        playerMoves.forceTermination();
        robotMoves.forceTermination();
    }
}
