package dev.arbitro.assignment.robots;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules of the game. It has no synchronisation: providing that is the exercise. */
final class Board {
    /** The keys around {@code f}, row by row. */
    static final String MOVES = "ertd gcvb";

    static final char TELEPORT = 'f';

    private final Layout layout;
    private final @Nullable Position[] robots;
    private final BitSet occupied = new BitSet();
    private Position player;
    private int teleports;

    Board(Layout layout) {
        this.layout = layout;
        this.robots = layout.robots().toArray(new Position[0]);
        this.player = layout.player();
        for (Position cell : layout.garbage()) {
            occupied.set(indexOf(cell));
        }
        for (Position cell : robots) {
            occupied.set(indexOf(cell));
        }
    }

    /** Returns whether the player is still free. Any key that is not a move passes, as does a move off the board. */
    boolean movePlayer(char key) {
        if (occupied.get(indexOf(player))) {
            return false;
        }
        int direction = MOVES.indexOf(key);
        Position target = key == TELEPORT
                ? teleport()
                : direction < 0 ? player : player.moved(direction / 3 - 1, direction % 3 - 1);
        if (target.isWithin(layout.rows(), layout.columns())) {
            player = target;
        }
        return !occupied.get(indexOf(player));
    }

    /** Returns whether the robot survives. One that meets a robot or garbage becomes garbage where it stood. */
    boolean moveRobot(int id) {
        Position from = requireNonNull(robots[id], "a crashed robot cannot move");
        Position target = from.towards(player);
        if (indexOf(target) != indexOf(from) && occupied.get(indexOf(target))) {
            robots[id] = null;
            return false;
        }
        occupied.clear(indexOf(from));
        occupied.set(indexOf(target));
        robots[id] = target;
        return true;
    }

    Scene scene() {
        Set<Position> alive = Arrays.stream(robots).filter(Objects::nonNull).collect(Collectors.toSet());
        Set<Position> garbage = occupied.stream()
                .mapToObj(index -> new Position(index / layout.columns(), index % layout.columns()))
                .filter(cell -> !alive.contains(cell))
                .collect(Collectors.toSet());
        return new Scene(layout.rows(), layout.columns(), player, alive, garbage);
    }

    /** Garbage is left out: a robot leaves it where the rest of the state says. */
    int[] state() {
        int[] cells = new int[robots.length + 1];
        for (int id = 0; id < robots.length; id++) {
            cells[id] = indexOf(robots[id]);
        }
        cells[robots.length] = indexOf(player);
        return cells;
    }

    private int indexOf(@Nullable Position cell) {
        return cell == null ? -1 : cell.row() * layout.columns() + cell.column();
    }

    private Position teleport() {
        Random random = new Random(layout.seed() + ++teleports);
        return new Position(random.nextInt(layout.rows()), random.nextInt(layout.columns()));
    }
}
