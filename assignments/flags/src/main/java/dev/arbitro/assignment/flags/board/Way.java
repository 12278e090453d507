package dev.arbitro.assignment.flags.board;

import dev.arbitro.api.flags.Board;
import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import java.time.Duration;

/** The ways into a cell. */
enum Way {
    PLACE("place"),
    BLOCKING("move"),
    AT_ONCE("tryMove"),
    TIMED("the timed tryMove");

    static final Duration PATIENCE = Duration.ofSeconds(1);

    private final String words;

    Way(String words) {
        this.words = words;
    }

    /** For a placing, {@code from} means nothing. */
    boolean take(Board board, Pawn pawn, Cell from, Cell to) throws InterruptedException {
        return switch (this) {
            case PLACE -> board.place(pawn, to);
            case AT_ONCE -> board.tryMove(pawn, from, to);
            case TIMED -> board.tryMove(pawn, from, to, PATIENCE);
            case BLOCKING -> {
                board.move(pawn, from, to);
                yield true;
            }
        };
    }

    @Override
    public String toString() {
        return words;
    }
}
