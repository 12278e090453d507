package prefixsum;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicLong;

public class PrefixSum {
    public static long[] of(long[] numbers, int cutoff) {
        long[] sums = new long[numbers.length];
        AtomicLong total = new AtomicLong();
        List<ForkJoinTask<?>> blocks = new ArrayList<>();
        for (int start = 0; start < numbers.length; start += cutoff) {
            int from = start;
            int to = Math.min(from + cutoff, numbers.length);
            blocks.add(ForkJoinTask.adapt(() -> {
                for (int index = from; index < to; index++) {
                    sums[index] = total.addAndGet(numbers[index]);
                }
            }));
        }
        ForkJoinTask.invokeAll(blocks);
        return sums;
    }
}
