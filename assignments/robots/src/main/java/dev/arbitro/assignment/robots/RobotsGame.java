package dev.arbitro.assignment.robots;

import dev.arbitro.api.robots.RobotsSync;
import dev.arbitro.spi.Game;
import dev.arbitro.spi.Stage;
import java.util.Map;
import java.util.Optional;

/** The threads of the original exercise, around the submission's synchronisation. */
record RobotsGame(Variant variant, Layout layout, Pilot pilot) implements Game {
    private static final int MOST_ROBOTS_OF_A_SMALL_GAME = 16;
    private static final int MOST_TURNS_OF_A_SMALL_GAME = 20;

    RobotsGame(Variant variant, Layout layout) {
        this(variant, layout, new Pilot.Scripted(layout.keys()));
    }

    @Override
    public void play(Stage stage) throws Exception {
        RobotsReferee referee = new RobotsReferee(stage, layout);
        stage.appoint(referee);
        stage.depict(referee::sketch);
        RobotsSync sync = stage.create(RobotsSync.class);
        sync.inizializza(layout.robots().size());
        Stage.Cast player = stage.start(RobotsReferee.nameOf(RobotsReferee.PLAYER), () -> player(sync, referee));
        for (int robot = 0; robot < layout.robots().size(); robot++) {
            int id = robot;
            stage.start(RobotsReferee.nameOf(id), () -> robot(id, sync, referee));
        }
        player.join();
        stage.settle();
        pilot.sees(referee);
        sync.chiudi();
    }

    @Override
    public boolean isLarge() {
        return layout.robots().size() > MOST_ROBOTS_OF_A_SMALL_GAME || pilot.mostTurns() > MOST_TURNS_OF_A_SMALL_GAME;
    }

    @Override
    public Map<String, Integer> size() {
        return Map.of("robots", layout.robots().size(), "turns", pilot.mostTurns());
    }

    private void player(RobotsSync sync, RobotsReferee referee) throws Exception {
        for (int turn = 0; ; turn++) {
            sync.player_attendi_mossa();
            referee.playerGoes();
            Optional<Character> key = pilot.press(turn, referee);
            if (key.isEmpty()) {
                return;
            }
            sync.inizia_mossa();
            referee.enters(RobotsReferee.PLAYER);
            boolean free = referee.playerMoves(key.get());
            sync.fine_mossa();
            if (!free) {
                return;
            }
            sync.player_mossa_effettuata();
        }
    }

    /** A robot that has had more turns than the game has, has broken the rule of turns, and can stop. */
    private void robot(int id, RobotsSync sync, RobotsReferee referee) throws Exception {
        boolean leavesOnCrash = variant == Variant.CRASHED_ROBOTS_LEAVE;
        boolean crashed = false;
        for (int turn = 0; turn <= pilot.mostTurns(); turn++) {
            sync.robot_attendi_mossa(id);
            referee.robotGoes(id, crashed);
            if (!crashed) {
                sync.inizia_mossa();
                referee.enters(id);
                crashed = !referee.robotMoves(id, leavesOnCrash);
                sync.fine_mossa();
            }
            if (crashed && leavesOnCrash) {
                sync.robot_termina(id);
                sync.robot_mossa_effettuata(id);
                return;
            }
            sync.robot_mossa_effettuata(id);
        }
    }
}
