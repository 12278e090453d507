import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;

/** The calls that all blocking queues have in common. */
abstract class QueueCalls<E> extends Specimen {
    abstract E element(int n);

    final E elementOrNull(int n) {
        return nullIfNegative(n, element(n));
    }

    final void waitingCalls(BlockingQueue<E> queue) {
        blockingAction("put", n -> queue.put(elementOrNull(n)));
        blockingQuery("take", n -> queue.take());
    }

    final void queueCalls(BlockingQueue<E> queue) {
        query("add", n -> queue.add(elementOrNull(n)));
        query("addAll", n -> queue.addAll(List.of(element(n), element(n + 1))));
        query("offer", n -> queue.offer(elementOrNull(n)));
        query("timed offer", n -> queue.offer(elementOrNull(n), 0, SECONDS));
        query("poll", n -> queue.poll());
        query("timed poll", n -> queue.poll(0, SECONDS));
        query("peek", n -> queue.peek());
        query("remove", n -> queue.remove());
        query("remove(element)", n -> queue.remove(elementOrNull(n)));
        query("removeIf", n -> queue.removeIf(element(n)::equals));
        query("contains", n -> queue.contains(elementOrNull(n)));
        query("drainTo", n -> {
            List<E> drained = new ArrayList<>();
            return queue.drainTo(drained, n) + " " + drained;
        });
        query("contents", n -> List.of(queue.size(), queue.remainingCapacity(), new ArrayList<>(queue)));
    }
}
