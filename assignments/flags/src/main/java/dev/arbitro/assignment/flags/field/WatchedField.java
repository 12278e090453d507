package dev.arbitro.assignment.flags.field;

import static java.util.Objects.requireNonNull;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Field;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.spi.Event;
import dev.arbitro.spi.Stage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The field as a submission sees it. Each access is a step, and a judge sees each change before it is made. */
public final class WatchedField implements Field {
    /** Its methods run as judgements, in the thread that makes the change. */
    public interface Judge {
        void puts(Pawn pawn, Cell cell);

        void clears(Cell cell);

        void removesFlag(Cell cell);
    }

    /** A call that the calling thread may be held up in, once it has had its effect. */
    public enum Access {
        LOOK,
        PUT,
        CLEAR
    }

    /** A look at one cell, which answers with the numbers of the pawn there, or -1. */
    private record Look(Event event, Matrix matrix, Cell cell) implements LongSupplier {
        @Override
        public long getAsLong() {
            Pawn pawn = matrix.pawnAt(cell);
            return pawn == null ? -1 : (long) pawn.player() << Integer.SIZE | pawn.number();
        }
    }

    private final Stage stage;
    private final Matrix matrix;
    private final Judge judge;
    private final Consumer<Access> afterAccess;
    /** Looking is the commonest step by far, so each cell's is made once. Two threads would make equal ones. */
    private final @Nullable Look[] looks;

    public WatchedField(Stage stage, Matrix matrix, Judge judge, Consumer<Access> afterAccess) {
        this.stage = stage;
        this.matrix = matrix;
        this.judge = judge;
        this.afterAccess = afterAccess;
        stage.depict(matrix::sketch);
        this.looks = new Look[matrix.rows() * matrix.columns()];
    }

    @Override
    public int rows() {
        return matrix.rows();
    }

    @Override
    public int columns() {
        return matrix.columns();
    }

    @Override
    public List<Cell> neighboursOf(Cell cell) {
        return matrix.neighboursOf(cell);
    }

    @Override
    public Optional<Pawn> pawnAt(Cell cell) {
        Look look = lookAt(cell);
        long seen = stage.ask(look.event(), look);
        afterAccess.accept(Access.LOOK);
        return seen < 0 ? Optional.empty() : Optional.of(new Pawn((int) (seen >> Integer.SIZE), (int) seen));
    }

    @Override
    public int flagAt(Cell cell) {
        return (int) stage.ask(lookAt(cell).event(), () -> matrix.flagAt(cell));
    }

    @Override
    public void put(Pawn pawn, Cell cell) {
        change("puts " + requireNonNull(pawn, "pawn") + " into ", cell, () -> {
            judge.puts(pawn, cell);
            matrix.setPawn(cell, pawn);
        });
        afterAccess.accept(Access.PUT);
    }

    @Override
    public void clear(Cell cell) {
        change("clears ", cell, () -> {
            judge.clears(cell);
            matrix.setPawn(cell, null);
        });
        afterAccess.accept(Access.CLEAR);
    }

    @Override
    public void removeFlag(Cell cell) {
        change("removes the flag of ", cell, () -> {
            judge.removesFlag(cell);
            matrix.setFlag(cell, 0);
        });
    }

    private void change(String action, Cell cell, Runnable change) {
        matrix.indexOf(cell);
        stage.witness(Event.of(action + cell).changing(Part.FIELD).changing(Part.GAME), change);
    }

    private Look lookAt(Cell cell) {
        int index = matrix.indexOf(cell);
        Look look = looks[index];
        if (look == null) {
            look = new Look(Event.of("looks at " + cell).reading(Part.FIELD), matrix, cell);
            looks[index] = look;
        }
        return look;
    }
}
