package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Board;
import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Field;
import dev.arbitro.api.flags.Pawn;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.pf4j.Extension;

/** A semaphore for each cell, whose one permit belongs to the pawn that stands there. */
@Extension
@SuppressWarnings("NullAway.Init") // The host calls open first.
public final class SemaphoreBoard implements Board {
    private Field field;
    private Semaphore[][] cells;

    @Override
    public void open(Field empty) {
        field = empty;
        cells = new Semaphore[field.rows()][field.columns()];
        for (Semaphore[] row : cells) {
            for (int column = 0; column < row.length; column++) {
                row[column] = new Semaphore(1);
            }
        }
    }

    @Override
    public boolean place(Pawn pawn, Cell cell) {
        boolean free = semaphoreOf(cell).tryAcquire();
        if (free) {
            field.put(pawn, cell);
        }
        return free;
    }

    @Override
    public void move(Pawn pawn, Cell from, Cell to) throws InterruptedException {
        semaphoreOf(to).acquire();
        step(pawn, from, to);
    }

    @Override
    public boolean tryMove(Pawn pawn, Cell from, Cell to) {
        boolean free = semaphoreOf(to).tryAcquire();
        if (free) {
            step(pawn, from, to);
        }
        return free;
    }

    @Override
    public boolean tryMove(Pawn pawn, Cell from, Cell to, Duration patience) throws InterruptedException {
        boolean free = semaphoreOf(to).tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS);
        if (free) {
            step(pawn, from, to);
        }
        return free;
    }

    /** The pawn holds both permits. The old one goes back last, or the next pawn would find this one still there. */
    private void step(Pawn pawn, Cell from, Cell to) {
        field.put(pawn, to);
        field.clear(from);
        semaphoreOf(from).release();
    }

    private Semaphore semaphoreOf(Cell cell) {
        return cells[cell.row()][cell.column()];
    }
}
