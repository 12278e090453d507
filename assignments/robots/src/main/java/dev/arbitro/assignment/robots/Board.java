package dev.arbitro.assignment.robots;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of the game. It has no synchronisation: providing that is the exercise. */
final class Board {
    /** The keys around {@code f}, row by row. */
    static final String MOVES = "ertd gcvb";

    static final char TELEPORT = 'f';

    private final Layout layout;
    private final @Nullable Position[] robots;
    private final Set<Position> occupied;
    private Position player;
    private int teleports;

    Board(Layout layout) {
        this.layout = layout;
        this.robots = layout.robots().toArray(Position[]::new);
        this.occupied = new HashSet<>(layout.garbage());
        this.occupied.addAll(layout.robots());
        this.player = layout.player();
    }

    /** Returns whether the player is still free. Any key that is not a move passes, as does a move off the board. */
    boolean movePlayer(char key) {
        if (occupied.contains(player)) {
            return false;
        }
        int direction = MOVES.indexOf(key);
        Position target = key == TELEPORT
                ? teleport()
                : direction < 0 ? player : player.moved(direction / 3 - 1, direction % 3 - 1);
        if (target.isWithin(layout.rows(), layout.columns())) {
            player = target;
        }
        return !occupied.contains(player);
    }

    /** Returns whether the robot survives. One that meets a robot or garbage becomes garbage where it stood. */
    boolean moveRobot(int id) {
        Position from = requireNonNull(robots[id], "a crashed robot cannot move");
        Position target = from.towards(player);
        if (!target.equals(from) && occupied.contains(target)) {
            robots[id] = null;
            return false;
        }
        occupied.remove(from);
        occupied.add(target);
        robots[id] = target;
        return true;
    }

    Scene scene() {
        Set<Position> alive = Arrays.stream(robots).filter(Objects::nonNull).collect(Collectors.toSet());
        Set<Position> garbage = new HashSet<>(occupied);
        garbage.removeAll(alive);
        return new Scene(layout.rows(), layout.columns(), player, alive, garbage);
    }

    /** Garbage is left out: a robot leaves it where the rest of the state says. */
    IntStream state() {
        return Stream.concat(Stream.of(player), Arrays.stream(robots))
                .mapToInt(cell -> cell == null ? -1 : cell.row() * layout.columns() + cell.column());
    }

    private Position teleport() {
        Random random = new Random(layout.seed() + ++teleports);
        return new Position(random.nextInt(layout.rows()), random.nextInt(layout.columns()));
    }
}
