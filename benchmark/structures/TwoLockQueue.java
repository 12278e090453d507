/** One lock for each end, with no dummy node to keep the ends apart. */
public class TwoLockQueue {
    private static final class Node {
        int item;
        volatile Node next;
    }

    private final Object putLock = new Object();
    private final Object takeLock = new Object();
    private volatile Node head;
    private volatile Node tail;

    public void put(int item) {
        Node node = new Node();
        node.item = item;
        synchronized (putLock) {
            if (head == null) {
                head = node;
            } else {
                tail.next = node;
            }
            tail = node;
        }
    }

    public Integer take() {
        synchronized (takeLock) {
            Node first = head;
            if (first == null) {
                return null;
            }
            head = first.next;
            return first.item;
        }
    }
}
