package prefixsum;

/** Running totals, computed in parallel. */
public class PrefixSum {
    /**
     * Returns a new array in which element i is the sum of numbers[0] to numbers[i].
     *
     * @param cutoff the most numbers that one task goes through with a plain loop; at least 1
     */
    public static long[] of(long[] numbers, int cutoff) {
        throw new UnsupportedOperationException("not written yet");
    }
}
