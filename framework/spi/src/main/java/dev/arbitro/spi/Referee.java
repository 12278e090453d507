package dev.arbitro.spi;

/** The state behind a game's judgements. */
@FunctionalInterface
public interface Referee {
    /**
     * All that can change a later judgement. The search takes two moments with equal arrays to be the same, so leaving
     * something out can turn a wrong answer into a proved one.
     */
    int[] state();
}
