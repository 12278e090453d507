package dev.arbitro.api.flags;

import java.util.List;
import java.util.Optional;

/**
 * The shared matrix. It has no synchronisation: between any two calls, other threads may change it. Anyone may read it
 * at any time. A cell outside it is an {@link IllegalArgumentException}.
 */
public interface Field {
    int rows();

    int columns();

    /** The cells above, below, left and right of this one, as far as they are on the field. */
    List<Cell> neighboursOf(Cell cell);

    Optional<Pawn> pawnAt(Cell cell);

    /** For the {@link Board}: writes a pawn into a cell, which must be free. It does not clear the pawn's old one. */
    void put(Pawn pawn, Cell cell);

    /** For the {@link Board}: erases a pawn from the cell that it is leaving. */
    void clear(Cell cell);

    /** The points of the flag in a cell, or 0 if there is none. */
    int flagAt(Cell cell);

    /** For a pawn: takes the flag of the cell that it stands on. */
    void removeFlag(Cell cell);
}
