package set;

public class LinkedIntSet {
    private static final class Node {
        final int key;
        Node next;

        Node(int key, Node next) {
            this.key = key;
            this.next = next;
        }
    }

    // The head's key is never read.
    private final Node head = new Node(0, null);

    public boolean add(int key) {
        if (contains(key)) {
            return false;
        }
        synchronized (this) {
            Node previous = lastBefore(key);
            previous.next = new Node(key, previous.next);
        }
        return true;
    }

    public synchronized boolean remove(int key) {
        Node previous = lastBefore(key);
        if (!holds(previous.next, key)) {
            return false;
        }
        previous.next = previous.next.next;
        return true;
    }

    public synchronized boolean contains(int key) {
        return holds(lastBefore(key).next, key);
    }

    private Node lastBefore(int key) {
        Node previous = head;
        while (previous.next != null && previous.next.key < key) {
            previous = previous.next;
        }
        return previous;
    }

    private static boolean holds(Node node, int key) {
        return node != null && node.key == key;
    }
}
