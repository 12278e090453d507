package dev.arbitro.assignment.flags.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.api.flags.Settings;
import dev.arbitro.assignment.flags.field.Violations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pawns of a game: judges how they are placed and how they move. */
final class Pawns {
    /** Only {@link Pawns} changes it. */
    static final class Progress {
        final Pawn pawn;
        Cell cell;
        int movesLeft;

        @Nullable
        Duration movedAt;

        Progress(Pawn pawn, Cell cell, int movesLeft) {
            this.pawn = pawn;
            this.cell = cell;
            this.movesLeft = movesLeft;
        }
    }

    private final Match match;
    private final Settings settings;
    private final Violations violations;
    private final Map<Pawn, Progress> pawns = new LinkedHashMap<>();
    private final List<Integer> orderOfTurns = new ArrayList<>();
    private final int[] movesLeftByPlayer;

    Pawns(Match match, Violations violations) {
        this.match = match;
        this.settings = match.settings();
        this.violations = violations;
        this.movesLeftByPlayer = new int[settings.players()];
        Arrays.fill(movesLeftByPlayer, settings.pawnsPerPlayer() * settings.movesPerPawn());
    }

    int unplaced() {
        return settings.players() * settings.pawnsPerPlayer() - pawns.size();
    }

    /** In the order of placing. */
    Collection<Progress> placed() {
        return pawns.values();
    }

    /** Null before it is placed. */
    @Nullable
    Cell cellOf(Pawn pawn) {
        Progress progress = pawns.get(pawn);
        return progress == null ? null : progress.cell;
    }

    int movesLeft(Pawn pawn) {
        Progress progress = pawns.get(pawn);
        return progress == null ? settings.movesPerPawn() : progress.movesLeft;
    }

    /** The start of the game if it has never moved. */
    Duration lastMoveOf(Pawn pawn) {
        return requireNonNullElse(requireNonNull(pawns.get(pawn)).movedAt, Duration.ZERO);
    }

    int movesLeftOf(int player) {
        return movesLeftByPlayer[player];
    }

    void place(Role by, Pawn pawn, Cell cell) {
        if (!by.equals(new Role.OfPlayer(pawn.player())) && !by.equals(new Role.OfPawn(pawn))) {
            violations.broken(
                    MasterRules.PLACEMENT,
                    "Pawn " + pawn + " is placed by " + by + ".",
                    "Each player places its own pawns.");
        }
        if (orderOfTurns.size() < settings.players() && !orderOfTurns.contains(pawn.player())) {
            orderOfTurns.add(pawn.player());
        }
        int turn = pawns.size() % settings.players();
        if (turn >= orderOfTurns.size() || orderOfTurns.get(turn) != pawn.player()) {
            String whose = turn < orderOfTurns.size()
                    ? "in the turn of " + new Role.OfPlayer(orderOfTurns.get(turn))
                    : "before every other player has placed one";
            violations.broken(
                    MasterRules.PLACEMENT,
                    "Pawn " + pawn + " is placed " + whose + ".",
                    "What makes a player wait until the one before it has placed?");
        }
        pawns.put(pawn, new Progress(pawn, cell, settings.movesPerPawn()));
    }

    void move(Role by, Pawn pawn, Cell to, Duration now) {
        Progress progress = requireNonNull(pawns.get(pawn));
        Duration last = progress.movedAt;
        if (!by.equals(new Role.OfPawn(pawn))) {
            wrongMove("Pawn " + pawn + " is moved by " + by + ".", "Only a pawn's own thread may move it.");
        } else if (progress.cell.distanceTo(to) != 1) {
            wrongMove(
                    "Pawn " + pawn + " jumps from " + progress.cell + " to " + to + ".",
                    "Does it still know where it is after a move that failed?");
        } else if (progress.movesLeft <= 0) {
            violations.fatal(
                    MasterRules.MOVES,
                    "Pawn " + pawn + " moves, and has used all " + settings.movesPerPawn() + " of its moves.",
                    "");
        } else if (match.timed() && last != null && now.minus(last).compareTo(settings.hold()) < 0) {
            wrongMove(
                    "Pawn " + pawn + " moves again after " + Violations.inWords(now.minus(last))
                            + ", and must stay for " + Violations.inWords(settings.hold()) + ".",
                    "Sleep for settings.hold() after each move.");
        }
        progress.cell = to;
        progress.movedAt = now;
        progress.movesLeft--;
        movesLeftByPlayer[pawn.player()]--;
    }

    private void wrongMove(String message, String help) {
        violations.broken(MasterRules.MOVES, message, help);
    }
}
