package dev.arbitro.assignment.robots;

/** A cell of the board. Row 0 is at the top. */
record Position(int row, int column) {
    Position moved(int rows, int columns) {
        return new Position(row + rows, column + columns);
    }

    int stepsTo(Position other) {
        return Math.max(Math.abs(other.row - row), Math.abs(other.column - column));
    }

    boolean isWithin(int rows, int columns) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    Position towards(Position target) {
        return moved(Integer.signum(target.row - row), Integer.signum(target.column - column));
    }
}
