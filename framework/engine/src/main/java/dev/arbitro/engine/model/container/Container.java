package dev.arbitro.engine.model.container;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.memory.Heap;
import dev.arbitro.engine.memory.Location;
import dev.arbitro.engine.memory.Shadow;
import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.problem.Frames;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.RunLocal;
import dev.arbitro.engine.scheduler.ScheduledThread;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The model of one collection or atomic, shared by all its views and iterators. */
@Fingerprinted("The contents are stored in its location. A holder that takes steps rules out a proof.")
public final class Container {
    private static final RunLocal<Container> FUTURES = new RunLocal<>(run -> new Container(run, ThreadSafety.FUTURE));

    /** The classes of which this run has used an object as a view of a thread-safe container. */
    private static final RunLocal<Set<Class<?>>> VIEWS_WITH_STEPS = new RunLocal<>(run -> new HashSet<>());

    final Execution run = Execution.current();
    final Object root;
    final ThreadSafety safety;
    final Location location;

    /** The thread that is inside a call which holds the JDK's lock, while the program's code takes steps. */
    @Nullable
    ScheduledThread holder;

    private final Map<Object, Location> slots = new HashMap<>(0);
    private long firstContents;
    private boolean measured;

    private Container(Object root, ThreadSafety safety) {
        this.root = root;
        this.safety = safety;
        this.location = Heap.current().wholeOf(root);
    }

    /** Returns null for an object that needs no model. */
    static @Nullable Container of(Object object) {
        return of(object, ReceiverClass.of(object));
    }

    static @Nullable Container of(Object object, ReceiverClass type) {
        ThreadSafety safety = type.safety;
        if (safety == ThreadSafety.FUTURE) {
            return FUTURES.get();
        }
        boolean takesSteps = safety != ThreadSafety.NONE && safety != ThreadSafety.UNSAFE;
        if (!takesSteps && !isFollowed(object, type)) {
            return null;
        }
        Shadow shadow = Heap.current().shadow(object);
        if (shadow.container() instanceof Container known) {
            return known;
        }
        if (safety == ThreadSafety.NONE) {
            return null;
        }
        Container container = new Container(object, safety);
        shadow.setContainer(container);
        return container;
    }

    /** Once the heap is exhausted, what takes no steps goes unfollowed, as plain fields do: a long run makes millions. */
    private static boolean isFollowed(Object object, ReceiverClass type) {
        if (type.safety == ThreadSafety.NONE && !type.isOfJavaUtil) {
            return false;
        }
        Heap heap = Heap.current();
        return !heap.isExhausted()
                || (type.hasBeenViewWithSteps
                        && VIEWS_WITH_STEPS.get().contains(object.getClass())
                        && heap.knows(object));
    }

    /** Makes calls on a view count as calls on what it shows. */
    public static void alias(@Nullable Object view, @Nullable Object original) {
        Container container = original == null ? null : of(original);
        if (container != null) {
            container.showAs(view);
        }
    }

    /** The resource of every {@code CompletableFuture}. */
    public static Resource ofFutures() {
        return FUTURES.get().resource();
    }

    Resource resource() {
        return location.resource();
    }

    void showAs(@Nullable Object view) {
        if (view != null && view.getClass().getName().startsWith("java.")) {
            if (safety != ThreadSafety.UNSAFE) {
                VIEWS_WITH_STEPS.get().add(view.getClass());
                ReceiverClass.of(view).hasBeenViewWithSteps = true;
            }
            Heap.current().shadow(view).setContainer(this);
        }
    }

    /** Whether a call that uses this index or key leaves the structure and all other elements alone. */
    boolean hasSlot(Object key, boolean writes) {
        if (root instanceof List) {
            return true;
        }
        // Looking up any other key would run the program's code.
        boolean isPlain = key instanceof String || key instanceof Integer || key instanceof Long || key instanceof Enum;
        return isPlain
                && !Frames.isOwn(root.getClass())
                && (root instanceof HashMap || root instanceof EnumMap)
                && (!writes || ((Map<?, ?>) root).containsKey(key));
    }

    Location slot(Object key) {
        return slots.computeIfAbsent(key, first -> Heap.current().wholeOf(root));
    }

    boolean isUnlocked(ScheduledThread asking) {
        return holder == null || holder == asking;
    }

    void beforeChange() {
        if (!measured) {
            measured = true;
            firstContents = Contents.of(root, Heap.current());
        }
    }

    void afterChange() {
        long contents = Contents.of(root, Heap.current());
        if (contents == Contents.UNKNOWN) {
            location.store(run, Hash.of(location.content(), run.fingerprint().newIdentity()));
        } else {
            location.store(run, contents - firstContents);
        }
    }
}
