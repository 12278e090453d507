package dev.arbitro.solution.robotsextra;

import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.pf4j.Extension;

/**
 * Semaphore pairs, and a roll of the robots that are left. The player reads a robot's flag only after that robot has
 * reported, so the semaphore orders the two accesses and there is no data race.
 */
@Extension
public class RobotRoll implements RobotsSync {
    private static final class Robot {
        final Semaphore mayMove = new Semaphore(0);
        final Semaphore hasMoved = new Semaphore(1);
        boolean terminated;
    }

    private final Semaphore board = new Semaphore(1);
    private final List<Robot> robots = new ArrayList<>();

    /** Only the player uses it. */
    private final List<Robot> left = new ArrayList<>();

    @Override
    public void inizializza(int nRobots) {
        for (int id = 0; id < nRobots; id++) {
            robots.add(new Robot());
        }
        left.addAll(robots);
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
        robots.get(id).mayMove.acquire();
    }

    @Override
    public void robot_termina(int id) {
        robots.get(id).terminated = true;
    }

    @Override
    public void robot_mossa_effettuata(int id) {
        robots.get(id).hasMoved.release();
    }

    @Override
    public void player_attendi_mossa() throws InterruptedException {
        for (Robot robot : left) {
            robot.hasMoved.acquire();
        }
        left.removeIf(robot -> robot.terminated);
    }

    @Override
    public void player_mossa_effettuata() {
        for (Robot robot : left) {
            robot.mayMove.release();
        }
    }

    @Override
    public void chiudi() {}
}
