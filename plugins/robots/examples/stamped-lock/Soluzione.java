import dev.arbitro.api.robots.RobotsSync;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.StampedLock;
import java.util.stream.IntStream;
import org.pf4j.Extension;

/** A stamped lock for the board, and a record of two semaphores for each robot. */
@Extension
public class Soluzione implements RobotsSync {
    private record Canale(Semaphore via, Semaphore fatto) {
        Canale() {
            this(new Semaphore(0), new Semaphore(1));
        }
    }

    private final StampedLock board = new StampedLock();
    private long timbro;
    private List<Canale> canali;

    @Override
    public void inizializza(int n) {
        canali = IntStream.range(0, n).mapToObj(i -> new Canale()).toList();
    }

    @Override
    public void inizia_mossa() {
        timbro = board.writeLock();
    }

    @Override
    public void fine_mossa() {
        board.unlockWrite(timbro);
    }

    @Override
    public void robot_attendi_mossa(int id) {
        canali.get(id).via().acquireUninterruptibly();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        canali.get(id).fatto().release();
    }

    @Override
    public void player_attendi_mossa() {
        canali.stream().map(Canale::fatto).forEach(Semaphore::acquireUninterruptibly);
    }

    @Override
    public void player_mossa_effettuata() {
        canali.stream().map(Canale::via).forEach(Semaphore::release);
    }

    @Override
    public void chiudi() {}
}
