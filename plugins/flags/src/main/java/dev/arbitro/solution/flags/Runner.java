package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Field;
import dev.arbitro.api.flags.Flag;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.api.flags.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A pawn's thread: runs errands for its player, and takes every flag that it steps on. */
final class Runner {
    /** Enough for a board to get over a contest for a cell that nobody is in. */
    private static final Duration PATIENCE = Duration.ofMillis(5);

    /** The cells to walk, of which the last has a flag. */
    record Errand(List<Cell> cells, Wave wave) {}

    /** The answer to each errand. */
    record Report(Pawn pawn, int movesLeft, List<Flag> taken) {}

    private final Table table;
    private final Pawn pawn;
    private final BlockingQueue<Report> player;
    private final BlockingQueue<Errand> errands = new LinkedBlockingQueue<>();
    private Cell here;

    Runner(Table table, Pawn pawn, Cell start, BlockingQueue<Report> player) {
        this.table = table;
        this.pawn = pawn;
        this.here = start;
        this.player = player;
    }

    void send(Errand errand) {
        errands.add(errand);
    }

    /** Runs until it is interrupted. */
    void run() {
        try {
            while (true) {
                Errand errand = errands.take();
                errand.wave().ordered().await();
                List<Flag> taken = walk(errand);
                player.add(new Report(pawn, table.movesLeft(), taken));
            }
        } catch (InterruptedException gameOver) {
            // Ending is all there is to do.
        }
    }

    /** A pawn in the way ends the errand, so no two wait for each other. The next wave finds a way round. */
    private List<Flag> walk(Errand errand) throws InterruptedException {
        Field field = table.field();
        Cell goal = errand.cells().get(errand.cells().size() - 1);
        List<Flag> taken = new ArrayList<>();
        for (Cell next : errand.cells()) {
            if (errand.wave().timeIsUp().get() || field.flagAt(goal) == 0 || !stepTo(next)) {
                break;
            }
            here = next;
            int points = field.flagAt(here);
            if (points > 0) {
                field.removeFlag(here);
                taken.add(new Flag(here, points));
            }
            TimeUnit.NANOSECONDS.sleep(table.settings().hold().toNanos());
        }
        return taken;
    }

    private boolean stepTo(Cell next) throws InterruptedException {
        return table.board().tryMove(pawn, here, next)
                || (table.field().pawnAt(next).isEmpty() && table.board().tryMove(pawn, here, next, PATIENCE));
    }
}
