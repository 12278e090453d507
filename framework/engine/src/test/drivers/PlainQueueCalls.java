import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;

/** The queues that have only the methods of their interface. */
final class PlainQueueCalls extends QueueCalls<Integer> {
    PlainQueueCalls(int variant) {
        BlockingQueue<Integer> queue = switch (variant) {
            case 0 -> new ArrayBlockingQueue<>(2);
            case 1 -> new ArrayBlockingQueue<>(2, true, List.of(7));
            case 2 -> new LinkedBlockingQueue<>(2);
            case 3 -> new PriorityBlockingQueue<>(1, Comparator.reverseOrder());
            default -> new SynchronousQueue<>(variant == 4);
        };
        queueCalls(queue);
        waitingCalls(queue);
    }

    @Override
    Integer element(int n) {
        return n;
    }
}
