package dev.arbitro.assignment.flags.demo;

import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.match.Snapshot;
import dev.arbitro.spi.Stage;
import dev.arbitro.spi.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps a terminal up to date with the game, and slows the first rounds down so that the eye can follow them. */
final class Animation extends TerminalSpectator {
    private static final Duration FRAME = Duration.ofMillis(50);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(800);
    private static final Duration LONGEST_STEP = Duration.ofMillis(70);
    /** What is left of the pauses after each round. Some games have thousands. */
    private static final double DECAY = 0.95;
    /** The pace of a round, as a share of the first one's, under which pausing is not worth a sleep. */
    private static final double SLOWEST_UNPAUSED = 0.02;

    private final Stage stage;
    private final Duration step;
    private volatile double pace = 1;
    private boolean closed;
    private Duration lastFrame = FRAME.negated();

    Animation(Stage stage, Terminal terminal, Settings settings) {
        super(terminal);
        this.stage = stage;
        // A pawn that uses all its moves in one round spends half of that round pausing.
        Duration share = settings.maxTime().dividedBy(2L * Math.max(1, settings.movesPerPawn()));
        this.step = settings.hold().isZero() ? Collections.min(List.of(share, LONGEST_STEP)) : Duration.ZERO;
    }

    @Override
    public void flagsAreOut() {
        draw(pace > SLOWEST_UNPAUSED ? Duration.ZERO : FRAME);
        pause(FIRST_PAUSE);
    }

    @Override
    public void pawnMoved() {
        pause(step);
        draw(FRAME);
    }

    @Override
    public void roundEnded() {
        pace *= DECAY;
    }

    @Override
    public synchronized void close() {
        closed = true;
    }

    private void pause(Duration atFirst) {
        if (pace > SLOWEST_UNPAUSED) {
            stage.sleep(Duration.ofNanos((long) (atFirst.toNanos() * pace)));
        }
    }

    /** Does nothing if the last frame is younger than this. */
    private synchronized void draw(Duration age) {
        if (closed || stage.now().minus(lastFrame).compareTo(age) < 0) {
            return;
        }
        Snapshot game = look();
        List<String> standings = Report.standings(game);
        List<String> frame = new ArrayList<>(List.of(Report.format(
                "Round %,d    %.1f s    Ctrl-C stops",
                game.round(), game.played().toMillis() / 1e3)));
        frame.addAll(Picture.of(game.field(), terminal.rows() - standings.size() - 1, terminal.columns()));
        frame.addAll(standings);
        terminal.show(frame);
        lastFrame = stage.now();
    }
}
