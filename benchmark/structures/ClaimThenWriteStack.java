import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The top moves before its slot is filled. */
public class ClaimThenWriteStack {
    private final AtomicReferenceArray<Integer> slots = new AtomicReferenceArray<>(64);
    private final AtomicInteger size = new AtomicInteger();

    public void put(int item) {
        slots.set(size.getAndIncrement(), item);
    }

    public Integer take() {
        while (true) {
            int count = size.get();
            if (count == 0) {
                return null;
            }
            if (size.compareAndSet(count, count - 1)) {
                return slots.get(count - 1);
            }
        }
    }
}
