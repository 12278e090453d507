package dev.arbitro.api.wild;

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
}
