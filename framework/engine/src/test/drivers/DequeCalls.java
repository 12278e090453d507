import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

/** A bounded deque. */
final class DequeCalls extends QueueCalls<Integer> {
    DequeCalls(int variant) {
        BlockingDeque<Integer> deque = new LinkedBlockingDeque<>(1 + variant);
        queueCalls(deque);
        waitingCalls(deque);
        blockingQuery("takeLast", n -> deque.takeLast());
        blockingAction("putFirst", n -> deque.putFirst(elementOrNull(n)));
        query("timed offerFirst", n -> deque.offerFirst(elementOrNull(n), 0, SECONDS));
        query("timed pollLast", n -> deque.pollLast(0, SECONDS));
        action("push", n -> deque.push(elementOrNull(n)));
    }

    @Override
    Integer element(int n) {
        return n;
    }
}
