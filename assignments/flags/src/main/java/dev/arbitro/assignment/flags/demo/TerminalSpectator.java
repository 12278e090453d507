package dev.arbitro.assignment.flags.demo;

import static java.util.Objects.requireNonNull;

import dev.arbitro.assignment.flags.match.Snapshot;
import dev.arbitro.assignment.flags.match.Spectator;
import dev.arbitro.spi.Terminal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A spectator who ends with the final report. */
abstract class TerminalSpectator implements Spectator, AutoCloseable {
    final Terminal terminal;
    private volatile @Nullable Supplier<Snapshot> view;

    TerminalSpectator(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void seated(Supplier<Snapshot> newView) {
        view = newView;
    }

    @Override
    public final void gameEnded() {
        Snapshot game = look();
        close();
        terminal.print(Report.titleOfTheEnd(game));
        Picture.of(game.field(), Integer.MAX_VALUE / 2, terminal.columns()).forEach(terminal::print);
        Report.ofTheEnd(game).forEach(terminal::print);
    }

    /** Nothing is shown after this but the report. */
    @Override
    public void close() {}

    final Snapshot look() {
        return requireNonNull(view).get();
    }
}
