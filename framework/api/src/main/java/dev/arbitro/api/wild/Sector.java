package dev.arbitro.api.wild;

import org.jspecify.annotations.Nullable;

/** A square of 20 by 20 cells, named after its north-west corner: the cell (67, 135) is in the sector 60-120. */
public record Sector(int y, int x) {
    public static final int SIZE = 20;

    public Sector {
        if (y % SIZE != 0 || x % SIZE != 0) {
            throw new IllegalArgumentException("no sector has its corner at " + new Cell(y, x));
        }
    }

    public static Sector of(Cell cell) {
        return new Sector(Math.floorDiv(cell.y(), SIZE) * SIZE, Math.floorDiv(cell.x(), SIZE) * SIZE);
    }

    public Cell corner() {
        return new Cell(y, x);
    }

    /** The sector so many sectors to the south and to the east. It may lie outside the world. */
    public Sector plus(int south, int east) {
        return new Sector(y + south * SIZE, x + east * SIZE);
    }

    @Override
    public String toString() {
        return y + "-" + x;
    }

    // A record's own equals and hashCode are slow until the optimising compiler has run, and games call them most of
    // all.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sector that && y == that.y && x == that.x;
    }

    @Override
    public int hashCode() {
        return 31 * y + x;
    }
}
