/** A lazy list that does not mark the nodes that it removes. */
public class UnmarkedLazySet {
    private static final class Node {
        final int key;
        volatile Node next;

        Node(int key, Node next) {
            this.key = key;
            this.next = next;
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
            Node node = before.next;
            synchronized (before) {
                synchronized (node) {
                    if (before.next == node && node.key >= key) {
                        if ((node.key == key) == adds) {
                            return false;
                        }
                        before.next = adds ? new Node(key, node) : node.next;
                        return true;
                    }
                }
            }
        }
    }

    public boolean contains(int key) {
        return before(key).next.key == key;
    }

    private Node before(int key) {
        Node node = head;
        for (Node next = node.next; next.key < key; next = node.next) {
            node = next;
        }
        return node;
    }
}
