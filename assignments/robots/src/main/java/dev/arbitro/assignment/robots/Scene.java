package dev.arbitro.assignment.robots;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The board at one moment. */
record Scene(int rows, int columns, Position player, Set<Position> robots, Set<Position> garbage) {
    boolean isCaught() {
        return robots.contains(player) || garbage.contains(player);
    }

    /** A step to where no robot can follow at once, as far from the nearest as can be; or else a teleport. */
    char safestKey() {
        char best = Board.TELEPORT;
        int room = 1;
        for (int key = 0; key < Board.MOVES.length(); key++) {
            Position target = player.moved(key / 3 - 1, key % 3 - 1);
            int distance = robots.stream().mapToInt(target::stepsTo).min().orElse(0);
            if (target.isWithin(rows, columns) && !garbage.contains(target) && distance > room) {
                best = Board.MOVES.charAt(key);
                room = distance;
            }
        }
        return best;
    }

    /** Its width is the board's, so that the original's 80 columns fit a usual terminal. */
    List<String> picture() {
        List<String> lines = new ArrayList<>(List.of("-".repeat(columns)));
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                line.append(symbolAt(new Position(row, column)));
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add("-".repeat(columns));
        return lines;
    }

    private String symbolAt(Position cell) {
        if (cell.equals(player)) {
            return isCaught() ? "\033[1;37;41m@\033[0m" : "\033[1;32m@\033[0m";
        }
        return robots.contains(cell) ? "\033[1;31m+\033[0m" : garbage.contains(cell) ? "\033[33m#\033[0m" : " ";
    }
}
