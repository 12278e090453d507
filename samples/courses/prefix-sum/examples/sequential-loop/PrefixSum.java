package prefixsum;

public class PrefixSum {
    public static long[] of(long[] numbers, int cutoff) {
        long[] sums = new long[numbers.length];
        long total = 0;
        for (int index = 0; index < numbers.length; index++) {
            total += numbers[index];
            sums[index] = total;
        }
        return sums;
    }
}
