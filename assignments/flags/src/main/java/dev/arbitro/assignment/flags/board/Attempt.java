package dev.arbitro.assignment.flags.board;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;

/** A call on the board. A placing has its one cell as both ends. */
record Attempt(Pawn pawn, Way way, Cell from, Cell to) {
    boolean touches(Cell cell) {
        return from.equals(cell) || to.equals(cell);
    }

    @Override
    public String toString() {
        return way + " for pawn " + pawn + (way == Way.PLACE ? " on " : " from " + from + " to ") + to;
    }
}
