package dev.arbitro.api.wild;

import org.jspecify.annotations.Nullable;

/** Coordinates. (0, 0) is the north-west corner of the world; y grows to the south and x to the east. */
public record Cell(int y, int x) {
    public Cell plus(int dy, int dx) {
        return new Cell(y + dy, x + dx);
    }

    public Cell step(Direction direction) {
        return plus(direction.dy(), direction.dx());
    }

    @Override
    public String toString() {
        return "(" + y + ", " + x + ")";
    }

    // A record's own equals and hashCode are slow until the optimising compiler has run, and games call them most of
    // all.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that && y == that.y && x == that.x;
    }

    @Override
    public int hashCode() {
        return 31 * y + x;
    }
}
