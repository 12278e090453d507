package dev.arbitro.api.flags;

/**
 * How one player stands.
 *
 * @param points of all flags that its pawns have taken in the game
 * @param movesLeft of all its pawns together
 */
public record Score(int points, int movesLeft) {}
