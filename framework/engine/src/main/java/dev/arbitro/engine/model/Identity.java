package dev.arbitro.engine.model;

import dev.arbitro.engine.memory.Heap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Identity hashes that are the same whenever a schedule is repeated, and with them the order of hash tables. */
public final class Identity {
    private static final ClassValue<Boolean> HASHES_BY_IDENTITY = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                Class<?> declaring = type.getMethod("hashCode").getDeclaringClass();
                return declaring == Object.class || declaring == Enum.class;
            } catch (NoSuchMethodException e) {
                throw new LinkageError(type + " has no hashCode", e);
            }
        }
    };

    private Identity() {}

    /** What {@code new Object()} makes. */
    public static final class PlainObject {
        @Override
        public int hashCode() {
            return of(this);
        }
    }

    @Redirects(value = System.class, name = "identityHashCode")
    public static int of(@Nullable Object object) {
        return object == null ? 0 : Heap.current().shadow(object).identityHash();
    }

    @Redirects(value = Object.class, name = "hashCode", receiver = true)
    public static int hashCodeOf(Object object) {
        return HASHES_BY_IDENTITY.get(object.getClass()) ? of(object) : object.hashCode();
    }

    @Redirects(value = Enum.class, name = "hashCode", receiver = true)
    public static int hashCodeOfConstant(Enum<?> constant) {
        return constant.name().hashCode();
    }

    /** {@code Set.of} iterates in an order that changes with each start of the JVM. */
    public static <T> Set<T> inFixedOrder(Set<T> set) {
        List<T> sorted = new ArrayList<>(set);
        sorted.sort(fixedOrder());
        return Collections.unmodifiableSet(new LinkedHashSet<>(sorted));
    }

    public static <K, V> Map<K, V> inFixedOrder(Map<K, V> map) {
        Map<K, V> sorted = new LinkedHashMap<>();
        inFixedOrder(map.keySet()).forEach(key -> sorted.put(key, map.get(key)));
        return Collections.unmodifiableMap(sorted);
    }

    private static Comparator<Object> fixedOrder() {
        return Comparator.comparingInt((Object key) ->
                        key instanceof Enum<?> constant ? hashCodeOfConstant(constant) : hashCodeOf(key))
                .thenComparing(Object::toString);
    }

    /** Starts a model's {@code toString} as the JDK's own starts. */
    public static String describe(Object model, Class<?> replaced) {
        return replaced.getName() + "@" + Integer.toHexString(of(model));
    }
}
