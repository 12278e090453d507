package dev.arbitro.api.flags;

/** Names a pawn. Both numbers count from 0. */
public record Pawn(int player, int number) {
    /** As in {@code A0}: the player's letter and the pawn's number. */
    @Override
    public String toString() {
        return (char) ('A' + player) + Integer.toString(number);
    }
}
