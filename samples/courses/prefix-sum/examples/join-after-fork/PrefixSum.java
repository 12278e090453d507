package prefixsum;

import java.util.concurrent.ForkJoinTask;

public class PrefixSum {
    private record Node(int from, int to, long total, Node left, Node right) {}

    public static long[] of(long[] numbers, int cutoff) {
        long[] sums = new long[numbers.length];
        fill(build(numbers, 0, numbers.length, cutoff), 0, numbers, sums);
        return sums;
    }

    private static Node build(long[] numbers, int from, int to, int cutoff) {
        if (to - from <= cutoff) {
            long total = 0;
            for (int index = from; index < to; index++) {
                total += numbers[index];
            }
            return new Node(from, to, total, null, null);
        }
        int middle = (from + to) >>> 1;
        ForkJoinTask<Node> leftTask = ForkJoinTask.adapt(() -> build(numbers, from, middle, cutoff)).fork();
        Node left = leftTask.join();
        Node right = build(numbers, middle, to, cutoff);
        return new Node(from, to, left.total + right.total, left, right);
    }

    private static void fill(Node node, long before, long[] numbers, long[] sums) {
        if (node.left == null) {
            long total = before;
            for (int index = node.from; index < node.to; index++) {
                total += numbers[index];
                sums[index] = total;
            }
            return;
        }
        ForkJoinTask<?> leftTask = ForkJoinTask.adapt(() -> fill(node.left, before, numbers, sums)).fork();
        leftTask.join();
        fill(node.right, before + node.left.total, numbers, sums);
    }
}
