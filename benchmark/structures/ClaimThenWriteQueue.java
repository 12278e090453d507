import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** A slot is claimed before it is filled, so a later element hides behind an empty slot. */
public class ClaimThenWriteQueue {
    private final AtomicReferenceArray<Integer> slots = new AtomicReferenceArray<>(64);
    private final AtomicInteger head = new AtomicInteger();
    private final AtomicInteger tail = new AtomicInteger();

    public void put(int item) {
        slots.set(tail.getAndIncrement(), item);
    }

    public Integer take() {
        while (true) {
            int first = head.get();
            Integer item = slots.get(first);
            if (item == null || head.compareAndSet(first, first + 1)) {
                return item;
            }
        }
    }
}
