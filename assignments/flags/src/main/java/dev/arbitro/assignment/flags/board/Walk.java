package dev.arbitro.assignment.flags.board;

import dev.arbitro.api.flags.Cell;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one of the host's pawns does.
 *
 * @param start where it is placed before any thread starts, or null if it places itself
 */
record Walk(@Nullable Cell start, List<Step> steps) {
    /** After a pause, a try for a cell. It is left out if an earlier refusal has kept the pawn away from that cell. */
    record Step(Duration pause, Way way, Cell to) {}

    static Walk at(int row, int column) {
        return new Walk(new Cell(row, column), List.of());
    }

    static Walk placing(int row, int column) {
        return new Walk(null, List.of()).to(Way.PLACE, row, column);
    }

    Walk to(Way way, int row, int column) {
        return later(0, way, row, column);
    }

    /** The clock moves only when all wait, so a pause lets every other pawn get as far as it can. */
    Walk later(long millis, Way way, int row, int column) {
        Step step = new Step(Duration.ofMillis(millis), way, new Cell(row, column));
        return new Walk(start, Stream.concat(steps.stream(), Stream.of(step)).toList());
    }
}
