import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.concurrent.CountDownLatch;

/** A latch. */
final class LatchCalls extends Specimen {
    LatchCalls(int variant) {
        CountDownLatch latch = new CountDownLatch(variant);
        query("new", n -> new CountDownLatch(n).getCount());
        blockingAction("await", n -> latch.await());
        query("timed await", n -> latch.await(0, nullIfNegative(n, SECONDS)));
        action("countDown", n -> latch.countDown());
        query("state", n -> List.of(latch.getCount(), stateIn(latch)));
    }
}
