package dev.arbitro.api.flags;

import org.jspecify.annotations.Nullable;

/** Names a pawn. Both numbers count from 0. */
public record Pawn(int player, int number) {
    /** As in {@code A0}: the player's letter and the pawn's number. */
    @Override
    public String toString() {
        return (char) ('A' + player) + Integer.toString(number);
    }

    // A record's own equals and hashCode are slow until the optimising compiler has run, and games call them most of
    // all.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pawn that && player == that.player && number == that.number;
    }

    @Override
    public int hashCode() {
        return 31 * player + number;
    }
}
