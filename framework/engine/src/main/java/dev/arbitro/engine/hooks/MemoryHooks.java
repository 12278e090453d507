package dev.arbitro.engine.hooks;

import dev.arbitro.engine.memory.Heap;
import dev.arbitro.engine.problem.Names;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Skimming;
import dev.arbitro.engine.site.AccessSite;
import dev.arbitro.engine.site.Sites;
import org.jspecify.annotations.Nullable;

/** Hooks before each read and write. A null target is left for the JVM to refuse, with its own helpful message. */
public final class MemoryHooks {
    private MemoryHooks() {}

    public static long valueOf(@Nullable Object reference) {
        return Heap.current().valueOf(reference);
    }

    public static void field(@Nullable Object target, long value, int site) {
        Skimming skimming = Execution.current().skimming();
        if (target != null && !skimming.skips(site, target)) {
            AccessSite access = Sites.ACCESSES.get(site);
            Heap.current().field(target, access, value);
            if (skimming.isOn()) {
                skimming.followed(site, target, access.write());
            }
        }
    }

    public static void referenceField(@Nullable Object target, @Nullable Object value, int site) {
        Execution run = Execution.current();
        if (value != null && run.tracing().isOn()) {
            run.tracing().name(value, Sites.ACCESSES.get(site).name());
            if (target != null) {
                run.tracing()
                        .tell(observer -> observer.storedIn(
                                target, Sites.ACCESSES.get(site).name(), value));
            }
        }
        field(target, valueOf(value), site);
    }

    /** The target that stands for the class of a static field. */
    public static Object holder(int site) {
        return Sites.ACCESSES.get(site).holder();
    }

    public static void element(@Nullable Object array, int index, long value, int site) {
        if (array != null) {
            Heap.current().element(array, index, Sites.ACCESSES.get(site), value);
        }
    }

    public static void referenceElement(@Nullable Object array, int index, @Nullable Object value, int site) {
        Execution run = Execution.current();
        if (array != null && value != null && run.tracing().isOn()) {
            run.tracing().name(value, (Names.Derived) names -> names.of(array) + "[" + index + "]");
        }
        element(array, index, valueOf(value), site);
    }

    /** The JDK's code is about to use these elements. */
    public static void elements(@Nullable Object array, int from, int to, int site) {
        if (array != null && array.getClass().isArray()) {
            Heap.current().elements(array, from, to, Sites.ACCESSES.get(site));
        }
    }
}
