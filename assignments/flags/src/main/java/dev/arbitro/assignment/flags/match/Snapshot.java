package dev.arbitro.assignment.flags.match;

import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.field.Matrix;
import java.time.Duration;
import java.util.List;

/**
 * A game at one moment, as the referee knows it.
 *
 * @param round counted from 1; 0 while pawns are being placed
 * @param played the time since the first round was announced
 */
public record Snapshot(Settings settings, Matrix field, int round, List<Standing> standings, Duration played) {
    /** How one player stands. */
    public record Standing(long points, int movesLeft) {}
}
