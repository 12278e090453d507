import java.util.concurrent.atomic.AtomicReference;

/** A Treiber stack whose pop stores where it should compare and set. */
public class PlainStoreStack {
    private record Node(int item, Node next) {}

    private final AtomicReference<Node> top = new AtomicReference<>();

    public void put(int item) {
        Node first;
        do {
            first = top.get();
        } while (!top.compareAndSet(first, new Node(item, first)));
    }

    public Integer take() {
        Node first = top.get();
        if (first == null) {
            return null;
        }
        top.set(first.next());
        return first.item();
    }
}
