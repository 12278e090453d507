import java.util.concurrent.atomic.AtomicReference;

/** A Treiber stack that uses a popped node again, so a stale compare-and-set can succeed. */
public class AbaStack {
    private static final class Node {
        volatile int item;
        volatile Node next;
    }

    private final AtomicReference<Node> top = new AtomicReference<>();
    private final AtomicReference<Node> spare = new AtomicReference<>();

    public void put(int item) {
        Node used = spare.getAndSet(null);
        Node node = used == null ? new Node() : used;
        node.item = item;
        do {
            node.next = top.get();
        } while (!top.compareAndSet(node.next, node));
    }

    public Integer take() {
        while (true) {
            Node first = top.get();
            if (first == null) {
                return null;
            }
            if (top.compareAndSet(first, first.next)) {
                int item = first.item;
                spare.set(first);
                return item;
            }
        }
    }
}
