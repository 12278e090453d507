package set;

import static dev.arbitro.testkit.Concurrency.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.arbitro.testkit.Explore;
import dev.arbitro.testkit.Linearizability;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Explore(schedules = 2_000)
class LinkedIntSetTest {
    private static final List<Integer> KEYS = List.of(1, 2, 3);

    private final LinkedIntSet set = new LinkedIntSet();

    @Test
    void takesEveryInt() {
        List<Integer> keys = List.of(0, Integer.MAX_VALUE, -1, Integer.MIN_VALUE, 1);
        keys.forEach(key -> assertFalse(set.contains(key), "contains(" + key + ") on the empty set"));
        keys.forEach(key -> assertTrue(set.add(key), "the first add(" + key + ")"));
        keys.forEach(key -> assertTrue(set.contains(key), "contains(" + key + ") after its add"));
        keys.forEach(key -> assertTrue(set.remove(key), "the first remove(" + key + ")"));
        keys.forEach(key -> assertFalse(set.remove(key), "the second remove(" + key + ")"));
    }

    @Test
    void behavesLikeATreeSet() throws Exception {
        Linearizability.of(LinkedIntSet::new, TreeSet<Integer>::new)
                .operation("add", KEYS, LinkedIntSet::add, TreeSet::add)
                .operation("remove", KEYS, LinkedIntSet::remove, TreeSet::remove)
                .operation("contains", KEYS, LinkedIntSet::contains, TreeSet::contains)
                .check();
    }

    @Test
    void changesNeighboursAtOnce() {
        Stream.of(1, 2, 4).forEach(set::add);
        together(() -> assertTrue(set.remove(1)), () -> assertTrue(set.remove(2)), () -> assertTrue(set.add(3)));
        assertEquals(List.of(3, 4), Stream.of(1, 2, 3, 4).filter(set::contains).toList());
    }
}
