package prefixsum;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A block is filled in as soon as the futures of the blocks before it have given their totals. */
public class PrefixSum {
    // Its threads are daemons, so it needs no shutdown.
    private static final ExecutorService POOL = Executors.newWorkStealingPool(4);

    public static long[] of(long[] numbers, int cutoff) {
        long[] sums = new long[numbers.length];
        List<Future<Long>> totals = new ArrayList<>();
        for (int from = 0; from < numbers.length; from += cutoff) {
            totals.add(submitBlock(numbers, sums, from, cutoff, 0));
        }
        List<Future<Long>> fills = new ArrayList<>();
        long before = 0;
        for (int block = 0; block < totals.size(); block++) {
            long total = resultOf(totals.get(block));
            fills.add(submitBlock(numbers, sums, block * cutoff, cutoff, before));
            before += total;
        }
        fills.forEach(PrefixSum::resultOf);
        return sums;
    }

    private static Future<Long> submitBlock(long[] numbers, long[] sums, int from, int cutoff, long before) {
        int to = Math.min(from + cutoff, numbers.length);
        return POOL.submit(() -> {
            long total = before;
            for (int index = from; index < to; index++) {
                total += numbers[index];
                sums[index] = total;
            }
            return total;
        });
    }

    private static long resultOf(Future<Long> future) {
        try {
            return future.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new IllegalStateException("a block was not summed", failure);
        }
    }
}
