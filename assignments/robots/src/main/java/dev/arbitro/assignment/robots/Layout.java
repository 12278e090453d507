package dev.arbitro.assignment.robots;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How a game begins, and the keys that the player will press.
 *
 * @param seed decides where a teleport leads
 */
record Layout(
        int rows, int columns, Position player, List<Position> robots, Set<Position> garbage, String keys, long seed) {
    private static final int ORIGINAL_ROWS = 20;
    private static final int ORIGINAL_COLUMNS = 80;
    private static final int ORIGINAL_ROBOTS = 10;

    /**
     * The robots start so far off that each comes down a diagonal of its own for the whole game. Nothing then happens
     * by the order of their moves, and a crash or a capture can be staged for any robot and turn.
     */
    static Layout chase(int robots, int turns) {
        int far = turns + 2;
        List<Position> starts = IntStream.range(0, robots)
                .mapToObj(id -> new Position(0, far + 2 * id))
                .toList();
        return new Layout(far + 1, far + 2 * robots, new Position(far, 0), starts, Set.of(), " ".repeat(turns), 0);
    }

    /** The original's board, with robots and keys drawn from a seed. */
    static Layout original(long seed, int turns) {
        Random random = new Random(seed);
        Set<Position> cells = new LinkedHashSet<>();
        while (cells.size() <= ORIGINAL_ROBOTS) {
            cells.add(new Position(random.nextInt(ORIGINAL_ROWS), random.nextInt(ORIGINAL_COLUMNS)));
        }
        List<Position> drawn = List.copyOf(cells);
        String moves = Board.MOVES + Board.TELEPORT;
        StringBuilder keys = new StringBuilder();
        while (keys.length() < turns) {
            keys.append(moves.charAt(random.nextInt(moves.length())));
        }
        return new Layout(
                ORIGINAL_ROWS,
                ORIGINAL_COLUMNS,
                drawn.get(0),
                drawn.subList(1, drawn.size()),
                Set.of(),
                keys.toString(),
                seed);
    }

    /** In a chase, puts garbage where these robots arrive in a turn, counted from 1. */
    Layout crashing(int turn, int... ids) {
        Set<Position> more = new HashSet<>(garbage);
        Arrays.stream(ids).forEach(id -> more.add(robots.get(id).moved(turn, -turn)));
        return new Layout(rows, columns, player, robots, more, keys, seed);
    }

    /** In a chase, the player's last move is into garbage. */
    Layout caught() {
        Set<Position> more = new HashSet<>(garbage);
        more.add(player.moved(-1, 0));
        return new Layout(rows, columns, player, robots, more, keys.substring(1) + "r", seed);
    }
}
