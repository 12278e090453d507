package prefixsum;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;

public class PrefixSum {
    public static long[] of(long[] numbers, int cutoff) {
        long[] sums = new long[numbers.length];
        List<Block> firstPass = new ArrayList<>();
        for (int from = 0; from + cutoff <= numbers.length; from += cutoff) {
            firstPass.add(new Block(numbers, sums, from, from + cutoff, 0));
        }
        ForkJoinTask.invokeAll(firstPass);

        List<Block> secondPass = new ArrayList<>();
        long before = 0;
        for (Block block : firstPass) {
            secondPass.add(new Block(numbers, sums, block.from, block.to, before));
            before += sums[block.to - 1];
        }
        ForkJoinTask.invokeAll(secondPass);
        return sums;
    }

    private static class Block extends RecursiveAction {
        private final long[] numbers;
        private final long[] sums;
        private final int from;
        private final int to;
        private final long before;

        Block(long[] numbers, long[] sums, int from, int to, long before) {
            this.numbers = numbers;
            this.sums = sums;
            this.from = from;
            this.to = to;
            this.before = before;
        }

        @Override
        protected void compute() {
            long total = before;
            for (int index = from; index < to; index++) {
                total += numbers[index];
                sums[index] = total;
            }
        }
    }
}
