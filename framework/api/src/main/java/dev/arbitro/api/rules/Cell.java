package dev.arbitro.api.rules;

/** A place on the board. The top left one is 1,1, and cells are ordered row by row. */
public record Cell(int row, int column) implements Comparable<Cell> {
    /** The next cell that way, which may be off the board. */
    public Cell towards(Direction direction) {
        return switch (direction) {
            case UP -> new Cell(row - 1, column);
            case DOWN -> new Cell(row + 1, column);
            case LEFT -> new Cell(row, column - 1);
            case RIGHT -> new Cell(row, column + 1);
        };
    }

    @Override
    public int compareTo(Cell other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return row + "," + column;
    }
}
