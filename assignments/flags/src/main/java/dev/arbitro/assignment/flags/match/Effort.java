package dev.arbitro.assignment.flags.match;

import dev.arbitro.api.flags.Cell;
import dev.arbitro.api.flags.Pawn;
import dev.arbitro.assignment.flags.field.Violations;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Judges whether pawns head for the flags, until a round's first is taken. Strategy is free: a player may send any of its
 * pawns to any flag, leave one to a rival, save moves, give up at an obstacle, or rest after one capture. So only a
 * chance that none of these would miss counts.
 */
final class Effort {
    /** Beyond twice the distance. */
    private static final int SPARE_MOVES = 10;

    private final Pawns pawns;
    private final Violations violations;
    private final List<Cell> flags;
    private final Optional<Pawn> favouriteAtFirst;
    private final boolean alone;
    private final int mostMoves;
    private int moves;

    /** For a round that has just been announced. */
    Effort(Pawns pawns, Violations violations, Set<Cell> flags) {
        this.pawns = pawns;
        this.violations = violations;
        this.flags = List.copyOf(flags);
        this.favouriteAtFirst = favourite();
        this.alone = pawns.placed().size() == 1;
        Cell start = pawns.placed().iterator().next().cell;
        this.mostMoves = SPARE_MOVES
                + 2 * flags.stream().mapToInt(start::distanceTo).max().orElse(0);
    }

    /** Only a pawn that is alone has no reason for a detour. */
    void moves(Pawn pawn) {
        if (alone && ++moves > mostMoves) {
            violations.fatal(
                    MasterRules.PLAYING,
                    "Pawn " + pawn + " is alone on the field, and has made " + moves
                            + " moves in this round without taking a flag.",
                    "Does each move bring it nearer to a flag?");
        }
    }

    /** For a round that ends with the pawns at rest. */
    void requireNoEasyChance() {
        favourite()
                .filter(pawn -> favouriteAtFirst.map(Pawn::player).equals(Optional.of(pawn.player())))
                .ifPresent(
                        pawn -> violations.fatal(
                                MasterRules.PLAYING,
                                "The round ends with no flag taken, while pawn " + pawn + " rests in "
                                        + pawns.cellOf(pawn)
                                        + " with " + pawns.movesLeft(pawn)
                                        + " moves left and a clear way to the flag of "
                                        + flags.get(0) + ".",
                                "Does it head for flags that are not next to it? Was it never told, or did it miss its wake-up?"));
    }

    /** The pawn nearest to the first flag, if its player has an easy way to every flag. */
    private Optional<Pawn> favourite() {
        Cell first = flags.get(0);
        Pawn nearest = null;
        int least = Integer.MAX_VALUE;
        for (Pawns.Progress each : pawns.placed()) {
            if (each.cell.distanceTo(first) < least) {
                least = each.cell.distanceTo(first);
                nearest = each.pawn;
            }
        }
        return Optional.ofNullable(nearest)
                .filter(pawn -> flags.stream().allMatch(flag -> isEasyFor(pawn.player(), flag)));
    }

    private boolean isEasyFor(int player, Cell flag) {
        int nearestOwn = Integer.MAX_VALUE;
        int nearestRival = Integer.MAX_VALUE;
        for (Pawns.Progress each : pawns.placed()) {
            int distance = each.cell.distanceTo(flag);
            if (each.pawn.player() != player) {
                nearestRival = Math.min(nearestRival, distance);
            } else if (each.movesLeft < 2 * distance
                    || pawns.placed().stream().anyMatch(other -> isOnTheWay(other.cell, each.cell, flag))) {
                return false;
            } else {
                nearestOwn = Math.min(nearestOwn, distance);
            }
        }
        return nearestOwn < nearestRival;
    }

    /** On any of the shortest ways. */
    private static boolean isOnTheWay(Cell other, Cell from, Cell to) {
        return !other.equals(from) && from.distanceTo(other) + other.distanceTo(to) == from.distanceTo(to);
    }
}
