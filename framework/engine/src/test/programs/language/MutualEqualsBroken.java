// expect: deadlock
// A Hashtable holds its own monitor while it takes its argument's.
import java.util.Hashtable;
import java.util.Map;

public class MutualEqualsBroken {
    public static void main(String[] args) {
        Map<Integer, Integer> first = new Hashtable<>(Map.of(1, 1));
        Map<Integer, Integer> second = new Hashtable<>(Map.of(1, 1));
        new Thread(() -> first.equals(second)).start();
        second.equals(first);
    }
}
