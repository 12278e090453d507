package dev.arbitro.assignment.rules.engine;

import dev.arbitro.api.rules.Cell;

/** The engine's number for a cell, which tuProlog can index. */
final class CellKeys {
    private static final int ROW = 100;

    private CellKeys() {}

    static int of(Cell cell) {
        return ROW * cell.row() + cell.column();
    }

    static Cell cell(int key) {
        return new Cell(key / ROW, key % ROW);
    }
}
