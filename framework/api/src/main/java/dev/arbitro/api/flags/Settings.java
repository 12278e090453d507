package dev.arbitro.api.flags;

import java.time.Duration;

/**
 * The sizes of a game, each with the variable that sets it. There is always room for {@code maxFlags} flags, and {@code
 * 1 <= minFlags <= maxFlags <= roundScore}.
 *
 * @param players {@code SO_NUM_G}
 * @param pawnsPerPlayer {@code SO_NUM_P}
 * @param maxTime {@code SO_MAX_TIME}: the game ends when a round has lasted this long
 * @param columns {@code SO_BASE}
 * @param rows {@code SO_ALTEZZA}
 * @param minFlags {@code SO_FLAG_MIN}
 * @param maxFlags {@code SO_FLAG_MAX}
 * @param roundScore {@code SO_ROUND_SCORE}: what the flags of a round are worth in all
 * @param movesPerPawn {@code SO_N_MOVES}, for the whole game
 * @param hold {@code SO_MIN_HOLD_NSEC}: the least time between two moves of a pawn; often zero
 */
public record Settings(
        int players,
        int pawnsPerPlayer,
        Duration maxTime,
        int columns,
        int rows,
        int minFlags,
        int maxFlags,
        int roundScore,
        int movesPerPawn,
        Duration hold) {}
