package dev.arbitro.assignment.rules.command;

import dev.arbitro.api.rules.Bot;
import dev.arbitro.api.rules.Player;
import dev.arbitro.api.rules.Side;
import dev.arbitro.assignment.rules.engine.IllegalMove;
import dev.arbitro.assignment.rules.grading.Mistakes;
import dev.arbitro.assignment.rules.match.Seat;
import dev.arbitro.spi.Invocation;
import dev.arbitro.spi.Refusal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The commands that show one match. They differ in who sits where. */
final class Plays {
    static final String DEMO = "fortress";

    private static final Map<String, Player.Control> WHO = Map.of(
            "people",
            Player.Control.PERSON,
            "random",
            Player.Control.RANDOM_BOT,
            "heuristic",
            Player.Control.HEURISTIC_BOT);

    private Plays() {}

    static void play(Invocation call) throws Refusal, IllegalMove {
        MatchOptions options = MatchOptions.of(call);
        Optional<Player.Control> attackers = control(call, Commands.ATTACKERS);
        Optional<Player.Control> defenders = control(call, Commands.DEFENDERS);
        TerminalMatch.play(call.terminal(), GameFile.of(call), options, player -> {
            Optional<Player.Control> chosen = player.side() == Side.ATTACKERS ? attackers : defenders;
            return switch (chosen.orElse(player.control())) {
                case PERSON -> Optional.empty();
                case RANDOM_BOT -> Optional.of(Seat.RANDOM);
                case HEURISTIC_BOT -> Optional.of(Seat.heuristic(options.depth()));
            };
        });
    }

    /** Heuristic bots stand in for the people. */
    static void demo(Invocation call) throws Refusal, IllegalMove {
        MatchOptions options = MatchOptions.of(call);
        Seat heuristic = Seat.heuristic(options.depth());
        TerminalMatch.play(
                call.terminal(),
                GameFile.load(call.text(Commands.GAME).orElse(DEMO)),
                options,
                player -> Optional.of(player.control() == Player.Control.RANDOM_BOT ? Seat.RANDOM : heuristic));
    }

    static void watch(Invocation call) throws Refusal {
        MatchOptions options = MatchOptions.of(call);
        GameFile file = GameFile.of(call);
        String word = call.text(Commands.SIDE).orElseThrow();
        Side side = Arrays.stream(Side.values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new Refusal(Commands.SIDE + " must be attackers or defenders, not " + word + "."));
        call.play(options.seed(), stage -> {
            Seat bot = Seat.of(stage.create(Bot.class));
            try {
                TerminalMatch.play(
                        call.terminal(),
                        file,
                        options,
                        player -> Optional.of(player.side() == side ? bot : Seat.RANDOM));
            } catch (IllegalMove illegal) {
                stage.violation(Mistakes.LEGALITY, String.valueOf(illegal.getMessage()));
            }
            stage.settle();
        });
    }

    private static Optional<Player.Control> control(Invocation call, String option) throws Refusal {
        Optional<String> who = call.text(option);
        Optional<Player.Control> control = who.map(word -> WHO.get(word.toLowerCase(Locale.ROOT)));
        if (who.isPresent() && control.isEmpty()) {
            throw new Refusal(option + " must be people, random or heuristic, not " + who.get() + ".");
        }
        return control;
    }
}
