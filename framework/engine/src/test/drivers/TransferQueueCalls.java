import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.TransferQueue;

/** A transfer queue for which no consumer waits, so that every transfer has to take its element back. */
final class TransferQueueCalls extends QueueCalls<Integer> {
    TransferQueueCalls(int variant) {
        TransferQueue<Integer> queue = new LinkedTransferQueue<>(List.of(variant, 1));
        queueCalls(queue);
        action("put", n -> queue.put(elementOrNull(n)));
        // JDKs differ on whether a take that need not wait minds an interrupt.
        undisturbed("take", n -> queue.isEmpty() ? "" : queue.take());
        blockingQuery("take when empty", n -> queue.isEmpty() ? queue.take() : "");
        blockingAction("transfer", n -> queue.transfer(elementOrNull(n)));
        query("tryTransfer", n -> queue.tryTransfer(elementOrNull(n)));
        query("timed tryTransfer", n -> queue.tryTransfer(elementOrNull(n), 0, SECONDS));
        query("consumers", n -> List.of(queue.hasWaitingConsumer(), queue.getWaitingConsumerCount()));
    }

    @Override
    Integer element(int n) {
        return n;
    }
}
