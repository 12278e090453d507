package dev.arbitro.engine.scheduler;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A value that each run has its own of, made at first use. */
public final class RunLocal<T> {
    static final int MOST = 16;
    private static final AtomicInteger SLOTS = new AtomicInteger();

    private final int slot = SLOTS.getAndIncrement();
    private final Function<Execution, T> initial;

    public RunLocal(Function<Execution, T> initial) {
        this.initial = initial;
    }

    @SuppressWarnings("unchecked") // Only this method fills the slot.
    public T get() {
        Execution run = Execution.current();
        Object value = run.locals[slot];
        if (value == null) {
            value = initial.apply(run);
            run.locals[slot] = value;
        }
        return (T) value;
    }
}
