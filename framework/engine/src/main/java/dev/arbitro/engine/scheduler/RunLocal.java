package dev.arbitro.engine.scheduler;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that each run has its own of, made at first use. Keep it in a static field. */
public final class RunLocal<T> {
    private static final List<RunLocal<?>> ALL = new CopyOnWriteArrayList<>();

    private final Function<Execution, T> initial;

    /** One field is enough, since only one run is under way at a time. */
    private @Nullable T value;

    public RunLocal(Function<Execution, T> initial) {
        this.initial = initial;
        ALL.add(this);
    }

    static void clearAll() {
        // An iterator would need memory, which may just have run out.
        for (int index = 0; index < ALL.size(); index++) {
            ALL.get(index).value = null;
        }
    }

    public T get() {
        T made = value;
        return made != null ? made : create();
    }

    private T create() {
        T made = initial.apply(Execution.current());
        value = made;
        return made;
    }
}
