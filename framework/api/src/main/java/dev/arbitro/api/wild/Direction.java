package dev.arbitro.api.wild;

/** The eight ways to step, clockwise. */
public enum Direction {
    NORTH(-1, 0),
    NORTH_EAST(-1, 1),
    EAST(0, 1),
    SOUTH_EAST(1, 1),
    SOUTH(1, 0),
    SOUTH_WEST(1, -1),
    WEST(0, -1),
    NORTH_WEST(-1, -1);

    private final int dy;
    private final int dx;

    Direction(int dy, int dx) {
        this.dy = dy;
        this.dx = dx;
    }

    public int dy() {
        return dy;
    }

    public int dx() {
        return dx;
    }

    public Direction opposite() {
        return values()[(ordinal() + 4) % 8];
    }
}
