package dev.arbitro.assignment.flags.field;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the pawns and the flags are. Only a referee's judgements may use it. */
public final class Matrix {
    private static final int MOST_CELLS_IN_A_REPORT = 200;
    /** Up, down, left and right, in rows and columns. */
    private static final int[][] WAYS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private final int rows;
    private final int columns;
    private final @Nullable Pawn[] pawns;
    private final int[] flags;

    public Matrix(int rows, int columns) {
        this(rows, columns, new Pawn[rows * columns], new int[rows * columns]);
    }

    private Matrix(int rows, int columns, @Nullable Pawn[] pawns, int[] flags) {
        this.rows = rows;
        this.columns = columns;
        this.pawns = pawns;
        this.flags = flags;
    }

    public Matrix copy() {
        return new Matrix(rows, columns, pawns.clone(), flags.clone());
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
    }

    /** Counts cells row by row, and refuses one outside the field. */
    public int indexOf(Cell cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(
                    "the cell " + cell + " is outside a field of " + rows + " rows and " + columns + " columns");
        }
        return cell.row() * columns + cell.column();
    }

    public List<Cell> neighboursOf(Cell cell) {
        indexOf(cell);
        List<Cell> neighbours = new ArrayList<>(WAYS.length);
        for (int[] way : WAYS) {
            Cell neighbour = new Cell(cell.row() + way[0], cell.column() + way[1]);
            if (contains(neighbour)) {
                neighbours.add(neighbour);
            }
        }
        return neighbours;
    }

    public @Nullable Pawn pawnAt(Cell cell) {
        return pawns[indexOf(cell)];
    }

    public void setPawn(Cell cell, @Nullable Pawn pawn) {
        pawns[indexOf(cell)] = pawn;
    }

    public int flagAt(Cell cell) {
        return flags[indexOf(cell)];
    }

    public void setFlag(Cell cell, int points) {
        flags[indexOf(cell)] = points;
    }

    /** A capital letter for a player's pawn, {@code *} for a flag and {@code .} for an empty cell. */
    public char symbolAt(Cell cell) {
        Pawn pawn = pawnAt(cell);
        return pawn != null ? letterOf(pawn.player()) : flagAt(cell) > 0 ? '*' : '.';
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                line.append(symbolAt(new Cell(row, column)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** The lines of a field that is small enough for a report, or else none. */
    public List<String> sketch() {
        return pawns.length > MOST_CELLS_IN_A_REPORT ? List.of() : lines();
    }

    /** One number for each cell, for a referee's state. */
    public IntStream state() {
        return IntStream.range(0, pawns.length)
                .map(index ->
                        31 * Objects.hashCode(pawns[index]) + flags[index] + (pawns[index] == null ? 0 : 1 << 30));
    }

    public static char letterOf(int player) {
        return (char) ('A' + player);
    }
}
