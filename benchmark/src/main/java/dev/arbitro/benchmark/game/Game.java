package dev.arbitro.benchmark.game;

import dev.arbitro.api.robots.RobotsSync;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The robots game on plain threads. A robot ends after its last turn, because Lincheck waits for every thread. */
public final class Game {
    public static final int ROBOTS = 3;
    public static final int TURNS = 3;

    private interface Script {
        void run() throws Exception;
    }

    private final RobotsSync sync;
    private final Referee referee = new Referee(ROBOTS);
    private final List<Thread> threads = new ArrayList<>();

    private Game(RobotsSync sync) {
        this.sync = sync;
    }

    /** A game that goes wrong ends one of its threads with an exception, or never ends. */
    public static void play(RobotsSync sync) throws Exception {
        new Game(sync).play();
    }

    private void play() throws Exception {
        sync.inizializza(ROBOTS);
        start(this::player);
        // A draw also rules out a proof, at which grader explore would stop before it could be timed.
        int first = new Random().nextInt(ROBOTS);
        for (int robot = 0; robot < ROBOTS; robot++) {
            int id = (first + robot) % ROBOTS;
            start(() -> robot(id));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        sync.chiudi();
    }

    private void player() throws Exception {
        for (int turn = 0; turn < TURNS; turn++) {
            sync.player_attendi_mossa();
            referee.playerGoes(turn);
            move();
            sync.player_mossa_effettuata();
        }
        sync.player_attendi_mossa();
        referee.playerGoes(TURNS);
    }

    private void robot(int id) throws Exception {
        for (int turn = 0; turn < TURNS; turn++) {
            sync.robot_attendi_mossa(id);
            referee.robotGoes(turn);
            move();
            sync.robot_mossa_effettuata(id);
        }
    }

    private void move() throws Exception {
        sync.inizia_mossa();
        referee.enters();
        referee.leaves();
        sync.fine_mossa();
    }

    private void start(Script script) {
        Thread thread = new Thread(() -> {
            try {
                script.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        threads.add(thread);
        thread.start();
    }
}
