package dev.arbitro.assignment.robots;

import dev.arbitro.spi.Event;
import dev.arbitro.spi.Referee;
import dev.arbitro.spi.Stage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** Keeps the board, and judges exclusion and turns. Each method is called by the thread that it is about. */
final class RobotsReferee implements Referee {
    static final int PLAYER = -1;

    private static final int MOST_CELLS_IN_A_REPORT = 400;

    private enum Part {
        BOARD,
        /** Robots only touch their own counts here, so among themselves they commute. */
        TURNS
    }

    private static final Event ROBOT_GOES =
            Event.of("gets past robot_attendi_mossa").reading(Part.TURNS);
    private static final Event PLAYER_GOES =
            Event.of("gets past player_attendi_mossa").changing(Part.TURNS);
    private static final Event ENTERS = Event.of("is on the board").changing(Part.BOARD);
    private static final Event ROBOT_MOVES =
            Event.of("moves, and calls fine_mossa").changing(Part.BOARD).reading(Part.TURNS);
    private static final Event PLAYER_MOVES =
            Event.of("moves, and calls fine_mossa").changing(Part.BOARD).changing(Part.TURNS);

    private static final Event LOOKS = Event.of("looks at the board").reading(Part.BOARD);

    private final Stage stage;
    private final Board board;
    private final int[] passes;
    private final int[] moves;
    private final boolean[] gone;
    private final List<Integer> onBoard = new ArrayList<>();
    private int playerMoves;

    RobotsReferee(Stage stage, Layout layout) {
        this.stage = stage;
        this.board = new Board(layout);
        this.passes = new int[layout.robots().size()];
        this.moves = new int[passes.length];
        this.gone = new boolean[passes.length];
    }

    static String nameOf(int who) {
        return who == PLAYER ? "player" : "robot " + who;
    }

    void playerGoes() {
        stage.witness(PLAYER_GOES, () -> {
            for (int id = 0; id < moves.length; id++) {
                if (!gone[id] && moves[id] < playerMoves) {
                    stage.violation(
                            Rules.TURNS,
                            "The player gets past player_attendi_mossa before " + nameOf(id)
                                    + " has made its move of turn " + playerMoves + ".");
                    break;
                }
            }
            return true;
        });
    }

    /** A crashed robot's move is to get past its wait. */
    void robotGoes(int id, boolean crashed) {
        stage.witness(ROBOT_GOES, () -> {
            if (++passes[id] > playerMoves) {
                String when = playerMoves == 0 ? "before the player has moved" : "twice in turn " + playerMoves;
                stage.violation(Rules.TURNS, "Robot " + id + " gets past robot_attendi_mossa " + when + ".");
            }
            moves[id] += crashed ? 1 : 0;
            return true;
        });
    }

    void enters(int who) {
        stage.witness(ENTERS, () -> {
            if (!onBoard.isEmpty()) {
                stage.violation(
                        Rules.EXCLUSION,
                        "inizia_mossa lets " + nameOf(who) + " onto the board while " + nameOf(onBoard.get(0))
                                + " is still there.");
            }
            return onBoard.add(who);
        });
    }

    /** Returns whether the player is still free. */
    boolean playerMoves(char key) {
        return stage.witness(PLAYER_MOVES, () -> {
            onBoard.remove(Integer.valueOf(PLAYER));
            playerMoves++;
            return board.movePlayer(key);
        });
    }

    /** Returns whether the robot survives. Nobody waits any more for one that {@code leavesOnCrash} and has crashed. */
    boolean robotMoves(int id, boolean leavesOnCrash) {
        return stage.witness(ROBOT_MOVES, () -> {
            onBoard.remove(Integer.valueOf(id));
            moves[id]++;
            boolean survives = board.moveRobot(id);
            gone[id] = leavesOnCrash && !survives;
            return survives;
        });
    }

    /** For a person to see. No graded game looks. */
    Scene scene() {
        List<Scene> seen = new ArrayList<>();
        stage.witness(LOOKS, () -> seen.add(board.scene()));
        return seen.get(0);
    }

    /** Nothing for a board that is too large for a report. */
    List<String> sketch() {
        Scene scene = board.scene();
        if (scene.rows() * scene.columns() > MOST_CELLS_IN_A_REPORT) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(scene.lines(symbol -> symbol == ' ' ? "." : symbol.toString()));
        lines.add("turn " + playerMoves);
        onBoard.forEach(who -> lines.add(nameOf(who) + " is on it"));
        return lines;
    }

    @Override
    public int[] state() {
        int[] cells = board.state();
        IntBuffer state = IntBuffer.allocate(1 + passes.length + moves.length + cells.length + onBoard.size());
        state.put(playerMoves).put(passes).put(moves).put(cells);
        for (int who : onBoard) {
            state.put(who);
        }
        return state.array();
    }
}
