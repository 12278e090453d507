package dev.arbitro.api.flags;

import org.pf4j.ExtensionPoint;

/**
 * Runs a whole game, with the players and pawns that it starts. They talk to each other in any way you like, and tell
 * the {@link Table} what they do:
 *
 * <pre>{@code
 * master                     player                        pawn
 *   startPlayer(...)           in turns: board.place(...)
 *                                        startPawn(...)
 *   each round:
 *     announceRound(flags)     gives orders
 *                              ordersGiven()               when all players have: board.tryMove(...)
 *                                                          field.removeFlag(...), tells its player
 *                              passOn(cell), tells master
 *     stops the pawns
 *     announceScores(...)
 *   when a round has lasted maxTime, instead:
 *     stops the pawns
 *     announceEnd(...)         ends                        ends
 * }</pre>
 */
public interface Master extends ExtensionPoint {
    /** Is called once on a new instance, and is the master's thread. */
    void play(Table table) throws Exception;
}
