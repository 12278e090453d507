package dev.arbitro.solution.robots;

import dev.arbitro.api.robots.RobotsSync;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/**
 * One producer and many consumers, twice over. Each robot has a semaphore of its own in each direction: with one for
 * all, a fast robot could take a slow one's turn.
 */
@Extension
public class SemaphorePairs implements RobotsSync {
    private final Semaphore board = new Semaphore(1);
    private Semaphore[] mayMove = {};
    private Semaphore[] hasMoved = {};

    @Override
    public void inizializza(int nRobots) {
        mayMove = new Semaphore[nRobots];
        hasMoved = new Semaphore[nRobots];
        for (int id = 0; id < nRobots; id++) {
            mayMove[id] = new Semaphore(0);
            // The player moves first, as if every robot had just moved.
            hasMoved[id] = new Semaphore(1);
        }
    }

    @Override
    public void inizia_mossa() throws InterruptedException {
        board.acquire();
    }

    @Override
    public void fine_mossa() {
        board.release();
    }

    @Override
    public void robot_attendi_mossa(int id) throws InterruptedException {
        mayMove[id].acquire();
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        hasMoved[id].release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        for (Semaphore robot : hasMoved) {
            robot.acquire();
        }
    }

    @Override
    public void player_mossa_effettuata() {
        for (Semaphore robot : mayMove) {
            robot.release();
        }
    }

    @Override
    public void chiudi() {}
}
