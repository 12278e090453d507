package dev.arbitro.assignment.flags.demo;

import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.field.Matrix;
import dev.arbitro.assignment.flags.match.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words around the board. */
final class Report {
    private Report() {}

    static List<String> standings(Snapshot game) {
        List<String> lines = new ArrayList<>();
        for (int player = 0; player < game.standings().size(); player++) {
            Snapshot.Standing standing = game.standings().get(player);
            lines.add(Palette.paint(player, "player " + Matrix.letterOf(player))
                    + format("  %,9d points  %,9d moves left", standing.points(), standing.movesLeft()));
        }
        return lines;
    }

    /** The original's final report, then the course's four figures. */
    static List<String> ofTheEnd(Snapshot game) {
        Settings settings = game.settings();
        long points =
                game.standings().stream().mapToLong(Snapshot.Standing::points).sum();
        long moves = (long) settings.players() * settings.pawnsPerPlayer() * settings.movesPerPawn();
        long used = moves
                - game.standings().stream()
                        .mapToLong(Snapshot.Standing::movesLeft)
                        .sum();
        double seconds = game.played().toNanos() / 1e9;
        List<String> lines = new ArrayList<>(standings(game));
        lines.add("");
        lines.add(format("time played      %.1f s", seconds));
        lines.add(format("rounds           %,d", game.round()));
        lines.add(format("moves used       %,d of %,d", used, moves));
        lines.add("points a move    "
                + (used == 0 || points == 0
                        ? "0"
                        : format("%.2f (%.2f moves a point)", (double) points / used, (double) used / points)));
        lines.add(format("points a second  %,.1f", points / seconds));
        return lines;
    }

    static String titleOfTheEnd(Snapshot game) {
        return format(
                "Game over: round %,d has lasted %d s.",
                game.round(), game.settings().maxTime().toSeconds());
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
