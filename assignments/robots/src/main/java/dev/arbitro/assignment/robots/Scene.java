package dev.arbitro.assignment.robots;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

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

    /** For a terminal. Its width is the board's, so that the original's 80 columns fit a usual one. */
    List<String> picture() {
        List<String> lines = new ArrayList<>(List.of("-".repeat(columns)));
        lines.addAll(lines(this::coloured));
        lines.add("-".repeat(columns));
        return lines;
    }

    /** Takes what stands for each of the original's symbols, and for a space. */
    List<String> lines(Function<Character, String> look) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                line.append(look.apply(symbolAt(new Position(row, column))));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private char symbolAt(Position cell) {
        return cell.equals(player) ? '@' : robots.contains(cell) ? '+' : garbage.contains(cell) ? '#' : ' ';
    }

    private String coloured(char symbol) {
        String style = switch (symbol) {
            case '@' -> isCaught() ? "1;37;41" : "1;32";
            case '+' -> "1;31";
            default -> "33";
        };
        return symbol == ' ' ? " " : "\033[" + style + "m" + symbol + "\033[0m";
    }
}
