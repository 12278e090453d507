package set;

public class LinkedIntSet {
    private static final class Node {
        final long key;
        volatile Node next;
        volatile boolean removed;

        Node(long key, Node next) {
            this.key = key;
            this.next = next;
        }
    }

    private record Window(Node previous, Node current) {
        boolean isValid() {
            return previous.next == current;
        }
    }

    // The two ends have keys that no int equals.
    private final Node head = new Node(Long.MIN_VALUE, new Node(Long.MAX_VALUE, null));

    public boolean add(int key) {
        while (true) {
            Window window = find(key);
            synchronized (window.previous) {
                if (window.isValid()) {
                    if (window.current.key == key) {
                        return false;
                    }
                    window.previous.next = new Node(key, window.current);
                    return true;
                }
            }
        }
    }

    public boolean remove(int key) {
        while (true) {
            Window window = find(key);
            synchronized (window.previous) {
                synchronized (window.current) {
                    if (window.isValid()) {
                        if (window.current.key != key) {
                            return false;
                        }
                        window.current.removed = true;
                        window.previous.next = window.current.next;
                        return true;
                    }
                }
            }
        }
    }

    public boolean contains(int key) {
        Node current = find(key).current;
        return current.key == key && !current.removed;
    }

    private Window find(int key) {
        Node previous = head;
        Node current = previous.next;
        while (current.key < key) {
            previous = current;
            current = current.next;
        }
        return new Window(previous, current);
    }
}
