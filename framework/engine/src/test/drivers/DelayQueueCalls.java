import static java.util.concurrent.TimeUnit.HOURS;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;

/** A delay queue whose elements have expired, or never will. */
final class DelayQueueCalls extends QueueCalls<DelayQueueCalls.Item> {
    record Item(int hours) implements Delayed {
        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(hours, HOURS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(hours, other.getDelay(HOURS));
        }
    }

    DelayQueueCalls(int variant) {
        BlockingQueue<Item> queue = new DelayQueue<>(List.of(element(variant)));
        queueCalls(queue);
        waitingCalls(queue);
    }

    @Override
    Item element(int n) {
        return new Item(n - 2);
    }
}
