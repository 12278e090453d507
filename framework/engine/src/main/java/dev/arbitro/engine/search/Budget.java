package dev.arbitro.engine.search;

/**
 * What a search may spend. It counts steps and schedules, never seconds.
 *
 * @param samplesAfterFailure how many more samples look for other problems once a run has failed
 */
public record Budget(int schedules, long steps, Aim aim, int samplesAfterFailure) {
    /** What a search is after. */
    public enum Aim {
        /** Tries for a proof before falling back on samples. */
        PROOF,
        SAMPLES,
        /** Long runs, each of which {@link Schedule#drift drifts} from the start. */
        PLAYS
    }

    public static Budget ofPlays(int plays) {
        return new Budget(plays, Long.MAX_VALUE, Aim.PLAYS, 0);
    }
}
