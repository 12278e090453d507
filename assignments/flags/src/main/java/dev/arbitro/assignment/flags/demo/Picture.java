package dev.arbitro.assignment.flags.demo;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.assignment.flags.field.Matrix;
import java.util.ArrayList;
import java.util.List;

/** Draws the field into the room that a terminal has. */
final class Picture {
    private static final int NOTHING = -1;
    private static final String FLAG_STYLE = "\033[1;97m" + Palette.paper(Palette.FLAG);

    private Picture() {}

    /** Letters where they fit; otherwise blocks, two rows to a line, each standing for as many cells as it must. */
    static List<String> of(Matrix field, int rows, int columns) {
        if (field.rows() <= rows && field.columns() <= columns) {
            return field.lines().stream().map(Picture::coloured).toList();
        }
        int high = Math.floorDiv(field.rows() - 1, 2 * Math.max(1, rows)) + 1;
        int wide = Math.floorDiv(field.columns() - 1, columns) + 1;
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < field.rows(); row += 2 * high) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < field.columns(); column += wide) {
                line.append(block(
                        colourOf(field, new Cell(row, column), high, wide),
                        colourOf(field, new Cell(row + high, column), high, wide)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static String coloured(String symbols) {
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < symbols.length(); index++) {
            char symbol = symbols.charAt(index);
            String style = switch (symbol) {
                case '.' -> Palette.ink(Palette.EMPTY);
                case '*' -> FLAG_STYLE;
                default -> "\033[1m" + Palette.ink(Palette.of(symbol - 'A'));
            };
            line.append(style).append(symbol).append(Palette.RESET);
        }
        return line.toString();
    }

    private static String block(int upper, int lower) {
        if (upper == Palette.FLAG || lower == Palette.FLAG) {
            return FLAG_STYLE + "*" + Palette.RESET;
        }
        if (upper == NOTHING) {
            return lower == NOTHING ? " " : Palette.ink(lower) + "▄" + Palette.RESET;
        }
        return Palette.ink(upper) + (lower == NOTHING ? "" : Palette.paper(lower)) + "▀" + Palette.RESET;
    }

    /** A flag shows before a pawn. */
    private static int colourOf(Matrix field, Cell corner, int high, int wide) {
        int colour = NOTHING;
        for (int index = 0; index < high * wide; index++) {
            Cell cell = new Cell(corner.row() + index / wide, corner.column() + index % wide);
            Pawn pawn = field.contains(cell) ? field.pawnAt(cell) : null;
            if (pawn != null) {
                colour = Palette.of(pawn.player());
            } else if (field.contains(cell) && field.flagAt(cell) > 0) {
                return Palette.FLAG;
            }
        }
        return colour;
    }
}
