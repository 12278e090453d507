import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Concurrent maps, which the rewriter lets through to the JDK's own code. */
final class MapCalls extends Specimen {
    MapCalls(int variant) {
        ConcurrentMap<Integer, Integer> map =
                variant % 2 == 0 ? new ConcurrentHashMap<>() : new ConcurrentSkipListMap<>();
        query("put", n -> map.put(nullIfNegative(n, n), variant));
        query("putIfAbsent", n -> map.putIfAbsent(n, nullIfNegative(n, n)));
        query("get", n -> map.get(nullIfNegative(n, n)));
        query("remove", n -> map.remove(n, variant));
        query("replace", n -> map.replace(n, variant, n));
        query("computeIfAbsent", n -> map.computeIfAbsent(n, key -> 12 / key));
        query("compute", n -> map.compute(n, (key, old) -> old == null ? key : null));
        query("merge", n -> map.merge(n, 1, Integer::sum));
        action("replaceAll", n -> map.replaceAll((key, old) -> old + n));
        query("remove from keys", n -> map.keySet().remove(n));
        query("remove from values", n -> map.values().removeIf(value -> value == n));
        query("first entry", n -> map.entrySet().iterator().next());
        query("contents", n -> map.size() + " " + map);
    }
}
