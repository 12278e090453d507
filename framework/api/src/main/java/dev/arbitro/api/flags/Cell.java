package dev.arbitro.api.flags;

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
}
