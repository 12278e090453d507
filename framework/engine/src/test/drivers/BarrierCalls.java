import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;

/** A barrier for one or two parties, whose action is missing, looks at the barrier, or fails. */
final class BarrierCalls extends Specimen {
    private final List<Integer> seenByAction = new ArrayList<>();
    private final CyclicBarrier barrier;

    BarrierCalls(int variant) {
        barrier = new CyclicBarrier(1 + variant % 2, variant < 2 ? null : () -> trip(variant >= 4));
        query("new", n -> new CyclicBarrier(n).getParties());
        blockingQuery("await", n -> barrier.await());
        query("timed await", n -> barrier.await(0, nullIfNegative(n, SECONDS)));
        action("reset", n -> barrier.reset());
        query("state", n -> List.of(barrier.isBroken(), barrier.getNumberWaiting(), seenByAction));
    }

    private void trip(boolean fails) {
        seenByAction.add(barrier.getNumberWaiting());
        if (fails) {
            throw new IllegalStateException();
        }
    }
}
