package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Cell;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One bout of a round: every player sends out some pawns, and reports when they are back. Between two waves all stand
 * still, so the master needs no other way to stop the game.
 *
 * @param flags those that still stand
 * @param first whether it opens the round
 * @param eager whether a player also goes for flags that another's pawn is nearer to
 * @param ordered opens when every player has given its orders
 * @param timeIsUp tells pawns to come back wherever they are
 */
record Wave(List<Cell> flags, boolean first, boolean eager, CountDownLatch ordered, AtomicBoolean timeIsUp) {}
