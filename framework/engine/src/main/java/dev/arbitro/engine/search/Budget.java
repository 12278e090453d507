package dev.arbitro.engine.search;

/**
 * What a search may spend. It counts steps and schedules, never seconds.
 *
 * @param exhaustive whether to try for a proof before falling back on samples
 * @param samplesAfterFailure how many more samples look for other problems once a run has failed
 */
public record Budget(int schedules, long steps, boolean exhaustive, int samplesAfterFailure) {}
