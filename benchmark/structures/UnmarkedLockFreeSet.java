import java.util.concurrent.atomic.AtomicReference;

/** A lock-free list that unlinks a node while another thread may be linking to it. */
public class UnmarkedLockFreeSet {
    private static final class Node {
        final int key;
        final AtomicReference<Node> next;

        Node(int key, Node next) {
            this.key = key;
            this.next = new AtomicReference<>(next);
        }
    }

    private final Node head = new Node(Integer.MIN_VALUE, new Node(Integer.MAX_VALUE, null));

    public boolean add(int key) {
        return change(key, true);
    }

    public boolean remove(int key) {
        return change(key, false);
    }

    private boolean change(int key, boolean adds) {
        while (true) {
            Node before = before(key);
            Node node = before.next.get();
            if (node.key >= key && (node.key == key) == adds) {
                return false;
            }
            if (node.key >= key && before.next.compareAndSet(node, adds ? new Node(key, node) : node.next.get())) {
                return true;
            }
        }
    }

    public boolean contains(int key) {
        return before(key).next.get().key == key;
    }

    private Node before(int key) {
        Node node = head;
        for (Node next = node.next.get(); next.key < key; next = node.next.get()) {
            node = next;
        }
        return node;
    }
}
