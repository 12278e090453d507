package dev.arbitro.solution.flags;

import dev.arbitro.api.flags.Flag;

/** What a player tells the master. */
sealed interface News {
    /** One of its pawns has taken a flag. */
    record Capture(int player, Flag flag) implements News {}

    /** Its pawns are at rest: all are placed, or back from a wave. */
    record AtRest(int player, int movesLeft) implements News {}
}
