package dev.arbitro.assignment.rules.command;

import dev.arbitro.api.rules.Bot;
import dev.arbitro.api.rules.Player;
import dev.arbitro.api.rules.Side;
import dev.arbitro.assignment.rules.engine.IllegalMove;
import dev.arbitro.assignment.rules.match.Seat;
import dev.arbitro.spi.Invocation;
import dev.arbitro.spi.Refusal;
import dev.arbitro.spi.Rule;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** The commands that show one match. They differ in who sits where. */
final class Plays {
    static final String DEMO = "fortress";

    private static final Rule LEGALITY = Rule.of("legality", 1);
    private static final Map<String, Player.Control> WHO = Map.of(
            "people",
            Player.Control.PERSON,
            "random",
            Player.Control.RANDOM_BOT,
            "heuristic",
            Player.Control.HEURISTIC_BOT);

    private Plays() {}

    static void play(Invocation call) throws Refusal, IllegalMove {
        Settings settings = Settings.of(call);
        Optional<Player.Control> attackers = control(call, Commands.ATTACKERS);
        Optional<Player.Control> defenders = control(call, Commands.DEFENDERS);
        TerminalMatch.play(call.terminal(), GameFile.of(call), settings, player -> {
            Optional<Player.Control> chosen = player.side() == Side.ATTACKERS ? attackers : defenders;
            return switch (chosen.orElse(player.control())) {
                case PERSON -> Optional.empty();
                case RANDOM_BOT -> Optional.of(Seat.RANDOM);
                case HEURISTIC_BOT -> Optional.of(Seat.heuristic(settings.depth()));
            };
        });
    }

    /** Heuristic bots stand in for the people. */
    static void demo(Invocation call) throws Refusal, IllegalMove {
        Settings settings = Settings.of(call);
        Seat heuristic = Seat.heuristic(settings.depth());
        TerminalMatch.play(
                call.terminal(),
                GameFile.load(call.text(Commands.GAME).orElse(DEMO)),
                settings,
                player -> Optional.of(player.control() == Player.Control.RANDOM_BOT ? Seat.RANDOM : heuristic));
    }

    static void watch(Invocation call) throws Refusal {
        Settings settings = Settings.of(call);
        GameFile file = GameFile.of(call);
        String word = call.text(Commands.SIDE).orElseThrow();
        Side side = Arrays.stream(Side.values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new Refusal(Commands.SIDE + " must be attackers or defenders, not " + word + "."));
        call.play(settings.seed(), stage -> {
            Seat bot = Seat.of(stage.create(Bot.class));
            try {
                TerminalMatch.play(
                        call.terminal(),
                        file,
                        settings,
                        player -> Optional.of(player.side() == side ? bot : Seat.RANDOM));
            } catch (IllegalMove illegal) {
                stage.violation(LEGALITY, String.valueOf(illegal.getMessage()));
            }
            stage.settle();
        });
    }

    private static Optional<Player.Control> control(Invocation call, String option) throws Refusal {
        Optional<String> who = call.text(option);
        if (who.isPresent() && !WHO.containsKey(who.get())) {
            throw new Refusal(option + " must be people, random or heuristic, not " + who.get() + ".");
        }
        return who.map(WHO::get);
    }
}
