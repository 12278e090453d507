package dev.arbitro.benchmark.game;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Judges exclusion and turns. Each call is one atomic operation, so every tool can switch threads there, as Arbitro can
 * at the events of the assignment's own referee. Turns are counted from 0.
 */
final class Referee {
    private final int movesInATurn;

    /** Twice the finished moves, and one more while somebody is on the board. */
    private final AtomicInteger crossings = new AtomicInteger();

    Referee(int robots) {
        this.movesInATurn = robots + 1;
    }

    void playerGoes(int turn) {
        require(moves() >= turn * movesInATurn, "turns: the player goes before every robot has moved");
    }

    /** Without the player's move of this turn, those of the earlier turns are all that there can be. */
    void robotGoes(int turn) {
        require(moves() > turn * movesInATurn, "turns: a robot goes before the player has moved");
    }

    void enters() {
        require(crossings.getAndIncrement() % 2 == 0, "exclusion: two threads are on the board");
    }

    void leaves() {
        crossings.incrementAndGet();
    }

    private int moves() {
        return crossings.get() / 2;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
