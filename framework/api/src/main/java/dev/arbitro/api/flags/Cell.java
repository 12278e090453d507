package dev.arbitro.api.flags;

import org.jspecify.annotations.Nullable;

/** A place on the field. Row 0 is at the top, and column 0 at the left. */
public record Cell(int row, int column) {
    /** The fewest moves from here to there, if nobody is in the way. */
    public int distanceTo(Cell other) {
        return Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }

    // A record's own equals and hashCode are slow until the optimising compiler has run, and games call them most of
    // all.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that && row == that.row && column == that.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }
}
