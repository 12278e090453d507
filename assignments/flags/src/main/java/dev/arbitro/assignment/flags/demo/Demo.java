package dev.arbitro.assignment.flags.demo;

import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.config.Configuration;
import dev.arbitro.assignment.flags.config.Preset;
import dev.arbitro.assignment.flags.match.Match;
import dev.arbitro.spi.Command;
import dev.arbitro.spi.Invocation;
import dev.arbitro.spi.Refusal;
import dev.arbitro.spi.Terminal;
import java.nio.file.Path;
import java.util.Optional;

/** The command that plays a game for people to watch. */
public final class Demo {
    private Demo() {}

    public static Command command() {
        return Command.of(
                        "demo",
                        "Plays the flag game on real threads. Settings come from the SO_* variables of the environment, then the preset, then the file.",
                        Demo::run)
                .option("--preset", "easy|hard", "The original's sizes: 20 or 1,600 pawns.")
                .option("--config", "FILE", "A file that sets SO_* variables.")
                .option("--seed", "N", "Decides where the flags fall. Default: a new game each time.")
                .takingSubmission();
    }

    private static void run(Invocation call) throws Refusal {
        Settings settings = settingsOf(call);
        long seed = call.number("--seed", Long.MIN_VALUE, Long.MAX_VALUE, System.nanoTime());
        Terminal terminal = call.terminal();
        call.play(seed, stage -> {
            try (TerminalSpectator spectator =
                    terminal.isInteractive() ? new Animation(stage, terminal, settings) : new Transcript(terminal)) {
                new Match(settings, false, spectator).play(stage);
            }
        });
    }

    private static Settings settingsOf(Invocation call) throws Refusal {
        Configuration configuration = new Configuration().add(System.getenv());
        Optional<String> preset = call.text("--preset");
        if (preset.isPresent()) {
            configuration.add(Preset.named(preset.get()));
        }
        Optional<String> file = call.text("--config");
        if (file.isPresent()) {
            configuration.add(Path.of(file.get()));
        }
        return configuration.settings();
    }
}
