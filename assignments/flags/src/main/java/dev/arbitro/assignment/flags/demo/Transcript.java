package dev.arbitro.assignment.flags.demo;

import dev.arbitro.assignment.flags.match.Snapshot;
import dev.arbitro.spi.Terminal;
import java.util.ArrayList;
import java.util.List;

/** Prints the board after each round, as the original does. */
final class Transcript extends TerminalSpectator {
    Transcript(Terminal terminal) {
        super(terminal);
    }

    @Override
    public void roundEnded() {
        Snapshot game = look();
        List<String> lines = new ArrayList<>(List.of(Report.format("Round %,d", game.round())));
        lines.addAll(game.field().lines());
        lines.addAll(Report.standings(game));
        lines.add("");
        terminal.show(lines);
    }
}
