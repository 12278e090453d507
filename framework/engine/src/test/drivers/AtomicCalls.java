import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;

/** Atomics and adders, which the rewriter lets through to the JDK's own code. */
final class AtomicCalls extends Specimen {
    private static final AtomicIntegerFieldUpdater<AtomicCalls> FIELD =
            AtomicIntegerFieldUpdater.newUpdater(AtomicCalls.class, "field");

    private volatile int field;

    AtomicCalls(int variant) {
        AtomicInteger number = new AtomicInteger(variant);
        AtomicLongArray array = new AtomicLongArray(3);
        AtomicReference<Integer> reference = new AtomicReference<>();
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("same", 0);
        LongAdder adder = new LongAdder();
        LongAccumulator maximum = new LongAccumulator(Math::max, -1);
        query("getAndAdd", n -> number.getAndAdd(n));
        query("compareAndSet", n -> number.compareAndSet(n, variant));
        query("updateAndGet", n -> number.updateAndGet(old -> old / n));
        query("addAndGet", n -> array.addAndGet(n, Long.MAX_VALUE));
        query("compareAndExchange", n -> array.compareAndExchange(n, 0, variant));
        query("getAndSet", n -> reference.getAndSet(nullIfNegative(n, n)));
        query("accumulateAndGet", n -> reference.accumulateAndGet(n, Integer::sum));
        query("stamped compareAndSet", n -> stamped.compareAndSet("same", "same", n, n + 1));
        query("updater", n -> FIELD.addAndGet(nullIfNegative(n, this), n));
        action("add", n -> adder.add(n));
        query("sumThenReset", n -> adder.sumThenReset());
        action("accumulate", n -> maximum.accumulate(n));
        query("values", n -> List.of(number, array, reference, stamped.getStamp(), adder, maximum, field));
    }
}
