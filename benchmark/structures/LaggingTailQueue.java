import java.util.concurrent.atomic.AtomicReference;

/** A Michael-Scott queue that takes a lagging tail for an empty queue. */
public class LaggingTailQueue {
    private static final class Node {
        final int item;
        final AtomicReference<Node> next = new AtomicReference<>();

        Node(int item) {
            this.item = item;
        }
    }

    private final AtomicReference<Node> head = new AtomicReference<>(new Node(0));
    private final AtomicReference<Node> tail = new AtomicReference<>(head.get());

    public void put(int item) {
        Node node = new Node(item);
        Node last = tail.get();
        while (!last.next.compareAndSet(null, node)) {
            last = last.next.get();
        }
        tail.compareAndSet(last, node);
    }

    public Integer take() {
        while (true) {
            Node first = head.get();
            if (first == tail.get()) {
                return null;
            }
            if (head.compareAndSet(first, first.next.get())) {
                return first.next.get().item;
            }
        }
    }
}
