package buffer;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Semaphore;

public class BoundedBuffer<T> {
    private final Queue<T> items = new ArrayDeque<>();
    private final Semaphore filledSlots = new Semaphore(0);
    private final Semaphore freeSlots;

    public BoundedBuffer(int capacity) {
        freeSlots = new Semaphore(capacity);
    }

    public void put(T item) throws InterruptedException {
        freeSlots.acquire();
        synchronized (items) {
            items.add(item);
        }
        filledSlots.release();
    }

    public T take() throws InterruptedException {
        T oldest;
        synchronized (items) {
            filledSlots.acquire();
            oldest = items.remove();
        }
        freeSlots.release();
        return oldest;
    }

    public int size() {
        synchronized (items) {
            return items.size();
        }
    }
}
