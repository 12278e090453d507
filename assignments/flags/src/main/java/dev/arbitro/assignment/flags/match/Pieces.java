package dev.arbitro.assignment.flags.match;

import static java.util.Objects.requireNonNull;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.field.Verdicts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pawns of a game: judges how they are placed and how they move. */
final class Pieces {
    private static final class Piece {
        Cell cell;
        int movesLeft;

        @Nullable
        Duration movedAt;

        Piece(Cell cell, int movesLeft) {
            this.cell = cell;
            this.movesLeft = movesLeft;
        }
    }

    private final Match match;
    private final Settings settings;
    private final Verdicts verdicts;
    private final Map<Pawn, Piece> pieces = new HashMap<>();
    private final List<Integer> orderOfTurns = new ArrayList<>();
    private final int[] movesLeftByPlayer;

    Pieces(Match match, Verdicts verdicts) {
        this.match = match;
        this.settings = match.settings();
        this.verdicts = verdicts;
        this.movesLeftByPlayer = new int[settings.players()];
        Arrays.fill(movesLeftByPlayer, settings.pawnsPerPlayer() * settings.movesPerPawn());
    }

    int unplaced() {
        return settings.players() * settings.pawnsPerPlayer() - pieces.size();
    }

    /** Null before it is placed. */
    @Nullable
    Cell cellOf(Pawn pawn) {
        Piece piece = pieces.get(pawn);
        return piece == null ? null : piece.cell;
    }

    int movesLeft(Pawn pawn) {
        Piece piece = pieces.get(pawn);
        return piece == null ? settings.movesPerPawn() : piece.movesLeft;
    }

    int movesLeftOf(int player) {
        return movesLeftByPlayer[player];
    }

    void place(Role by, Pawn pawn, Cell cell) {
        if (!by.equals(new Role.OfPlayer(pawn.player())) && !by.equals(new Role.OfPawn(pawn))) {
            verdicts.broken(
                    MasterRules.PLACEMENT,
                    "Pawn " + pawn + " is placed by " + by + ".",
                    "Each player places its own pawns.");
        }
        if (orderOfTurns.size() < settings.players() && !orderOfTurns.contains(pawn.player())) {
            orderOfTurns.add(pawn.player());
        }
        int turn = pieces.size() % settings.players();
        if (turn >= orderOfTurns.size() || orderOfTurns.get(turn) != pawn.player()) {
            String whose = turn < orderOfTurns.size()
                    ? "in the turn of " + new Role.OfPlayer(orderOfTurns.get(turn))
                    : "before every other player has placed one";
            verdicts.broken(
                    MasterRules.PLACEMENT,
                    "Pawn " + pawn + " is placed " + whose + ".",
                    "What makes a player wait until the one before it has placed?");
        }
        pieces.put(pawn, new Piece(cell, settings.movesPerPawn()));
    }

    void move(Role by, Pawn pawn, Cell to, Duration now) {
        Piece piece = requireNonNull(pieces.get(pawn));
        Duration last = piece.movedAt;
        if (!by.equals(new Role.OfPawn(pawn))) {
            wrongMove("Pawn " + pawn + " is moved by " + by + ".", "Only a pawn's own thread may move it.");
        } else if (piece.cell.distanceTo(to) != 1) {
            wrongMove(
                    "Pawn " + pawn + " jumps from " + piece.cell + " to " + to + ".",
                    "Does it still know where it is after a move that failed?");
        } else if (piece.movesLeft <= 0) {
            verdicts.fatal(
                    MasterRules.MOVES,
                    "Pawn " + pawn + " moves, and has used all " + settings.movesPerPawn() + " of its moves.",
                    "");
        } else if (match.timed() && last != null && now.minus(last).compareTo(settings.hold()) < 0) {
            wrongMove(
                    "Pawn " + pawn + " moves again after " + Verdicts.inWords(now.minus(last)) + ", and must stay for "
                            + Verdicts.inWords(settings.hold()) + ".",
                    "Sleep for settings.hold() after each move.");
        }
        piece.cell = to;
        piece.movedAt = now;
        piece.movesLeft--;
        movesLeftByPlayer[pawn.player()]--;
    }

    private void wrongMove(String message, String help) {
        verdicts.broken(MasterRules.MOVES, message, help);
    }
}
