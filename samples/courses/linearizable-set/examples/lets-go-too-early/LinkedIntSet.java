package set;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LinkedIntSet {
    private static final class Node {
        final Lock lock = new ReentrantLock();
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
        Node previous = lockLastBefore(key);
        try {
            if (holds(previous.next, key)) {
                return false;
            }
            previous.next = new Node(key, previous.next);
            return true;
        } finally {
            previous.lock.unlock();
        }
    }

    public boolean remove(int key) {
        Node previous = lockLastBefore(key);
        try {
            Node current = previous.next;
            if (!holds(current, key)) {
                return false;
            }
            current.lock.lock();
            previous.next = current.next;
            current.lock.unlock();
            return true;
        } finally {
            previous.lock.unlock();
        }
    }

    public boolean contains(int key) {
        Node previous = lockLastBefore(key);
        try {
            return holds(previous.next, key);
        } finally {
            previous.lock.unlock();
        }
    }

    private Node lockLastBefore(int key) {
        Node previous = head;
        previous.lock.lock();
        while (previous.next != null && previous.next.key < key) {
            Node current = previous.next;
            previous.lock.unlock();
            current.lock.lock();
            previous = current;
        }
        return previous;
    }

    private static boolean holds(Node node, int key) {
        return node != null && node.key == key;
    }
}
