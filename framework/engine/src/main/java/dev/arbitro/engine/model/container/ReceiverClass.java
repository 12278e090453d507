package dev.arbitro.engine.model.container;

import dev.arbitro.engine.model.Fingerprinted;
import dev.arbitro.engine.problem.Frames;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What each call on an object needs to know about its class. */
@Fingerprinted("Follows from the class alone.")
public final class ReceiverClass {
    private static final ClassValue<ReceiverClass> BY_CLASS = new ClassValue<>() {
        @Override
        protected ReceiverClass computeValue(Class<?> type) {
            return new ReceiverClass(type);
        }
    };

    /** A site nearly always has the same receiver, and a look here costs a tenth of one by class. */
    private static @Nullable ReceiverClass[] lastAtSite = new ReceiverClass[256];

    final ThreadSafety safety;

    /** Whether it may be a view of a container, as an iterator is. */
    final boolean isOfJavaUtil;

    /** Whether any run has used one as a view of a thread-safe container. That only spares looking. */
    boolean hasBeenViewWithSteps;

    private final Class<?> type;
    private final boolean own;
    private final boolean watched;

    private ReceiverClass(Class<?> type) {
        this.type = type;
        this.safety = ThreadSafety.classify(type);
        this.isOfJavaUtil = type.getName().startsWith("java.util.");
        this.own = Frames.isOwn(type);
        this.watched = !Unwatched.class.isAssignableFrom(type);
    }

    static ReceiverClass of(Object object) {
        return BY_CLASS.get(object.getClass());
    }

    /** Takes the number of the call's site. */
    public static ReceiverClass at(int site, Object receiver) {
        ReceiverClass last = site < lastAtSite.length ? lastAtSite[site] : null;
        return last != null && last.type == receiver.getClass() ? last : remember(site, receiver);
    }

    /** Whether it is one of the program's. */
    public boolean isOwn() {
        return own;
    }

    public boolean isWatched() {
        return watched;
    }

    private static ReceiverClass remember(int site, Object receiver) {
        if (site >= lastAtSite.length) {
            lastAtSite = Arrays.copyOf(lastAtSite, 2 * site);
        }
        ReceiverClass found = of(receiver);
        lastAtSite[site] = found;
        return found;
    }
}
