package dev.arbitro.assignment.flags.match;

import dev.arbitro.api.flags.Score;
import dev.arbitro.assignment.flags.field.Violations;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps the true scores, and judges what the master announces by them. */
final class Scoreboard {
    private final Pawns pawns;
    private final Violations violations;
    private final long[] points;

    Scoreboard(int players, Pawns pawns, Violations violations) {
        this.pawns = pawns;
        this.violations = violations;
        this.points = new long[players];
    }

    void add(int player, int earned) {
        points[player] += earned;
    }

    List<Snapshot.Standing> standings() {
        return IntStream.range(0, points.length)
                .mapToObj(player -> new Snapshot.Standing(points[player], pawns.movesLeftOf(player)))
                .toList();
    }

    void judge(List<Score> announced) {
        if (announced.size() != points.length) {
            violations.broken(
                    MasterRules.SCORES,
                    announced.size() + " scores are announced for " + points.length + " players.",
                    "");
            return;
        }
        for (int player = 0; player < points.length; player++) {
            // The contract's points are an int, so in a very long game they wrap round.
            Score truth = new Score((int) points[player], pawns.movesLeftOf(player));
            if (!announced.get(player).equals(truth)) {
                violations.broken(
                        MasterRules.SCORES,
                        "The master announces " + inWords(announced.get(player)) + " for " + new Role.OfPlayer(player)
                                + ", which has " + inWords(truth) + ".",
                        "Can two threads add to one total at once? Has every pawn stopped, and told of its last move?");
                return;
            }
        }
    }

    private static String inWords(Score score) {
        return score.points() + " points and " + score.movesLeft() + " moves left";
    }
}
