package dev.arbitro.assignment.robots;

import dev.arbitro.spi.Command;
import dev.arbitro.spi.Stage;
import dev.arbitro.spi.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The original's game in a terminal, played by a person or by itself. */
final class TerminalGame implements Pilot {
    private static final String QUIT = "q";
    private static final Map<String, Character> ARROWS = Map.of("up", 'r', "down", 'v', "left", 'd', "right", 'g');
    private static final Duration PACE = Duration.ofMillis(200);

    private final Stage stage;
    private final Terminal terminal;
    private final boolean byItself;
    private volatile int turns;

    private TerminalGame(Stage stage, Terminal terminal, boolean byItself) {
        this.stage = stage;
        this.terminal = terminal;
        this.byItself = byItself;
    }

    static List<Command> commands(Variant variant) {
        return List.of(
                command("play", "Flee from the robots, one key a move, until they have all crashed.", variant, false),
                command("demo", "Shows a game of robots that plays itself.", variant, true));
    }

    @Override
    public Optional<Character> press(int turn, RobotsReferee referee) {
        turns = turn;
        Scene scene = referee.scene();
        if (scene.isCaught() || scene.robots().isEmpty()) {
            return Optional.empty();
        }
        List<String> frame = new ArrayList<>(scene.picture());
        frame.add("turn " + (turn + 1) + ", robots left: " + scene.robots().size()
                + (byItself ? "" : "    e r t d g c v b: move    f: teleport    q: quit"));
        terminal.show(frame);
        if (byItself) {
            stage.sleep(terminal.isInteractive() ? PACE : Duration.ZERO);
            return Optional.of(scene.safestKey());
        }
        return terminal.readKey().filter(key -> !key.equals(QUIT)).map(key -> ARROWS.getOrDefault(key, key.charAt(0)));
    }

    @Override
    public int mostTurns() {
        return Integer.MAX_VALUE;
    }

    @Override
    public void sees(RobotsReferee referee) {
        Scene scene = referee.scene();
        scene.picture().forEach(terminal::print);
        String end = scene.isCaught() ? "Caught" : scene.robots().isEmpty() ? "Every robot has crashed" : "Stopped";
        terminal.print(end + " after " + turns + (turns == 1 ? " turn." : " turns."));
    }

    private static Command command(String verb, String description, Variant variant, boolean byItself) {
        return Command.of(verb, description, call -> {
                    long seed = call.number("--seed", Long.MIN_VALUE, Long.MAX_VALUE, System.nanoTime());
                    call.play(
                            seed,
                            stage -> new RobotsGame(
                                            variant,
                                            Layout.original(seed, 0),
                                            new TerminalGame(stage, call.terminal(), byItself))
                                    .play(stage));
                })
                .option("--seed", "N", "Decides where everyone starts. Default: a new board each time.")
                .takingSubmission();
    }
}
