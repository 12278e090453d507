package dev.arbitro.api.rules;

/**
 * A player who is still in the game.
 *
 * @param health from 1 to 3 on a side with {@code health}, and 0 on a side with {@code nothing}
 */
public record Piece(Player player, Cell cell, int health) {}
