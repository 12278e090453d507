package buffer;

/** A first-in, first-out buffer of a fixed capacity that many threads use at once. */
public class BoundedBuffer<T> {
    public BoundedBuffer(int capacity) {}

    /** Waits while the buffer is full, and then adds the item. */
    public void put(T item) throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Waits while the buffer is empty, and then removes and returns the oldest item. */
    public T take() throws InterruptedException {
        throw new UnsupportedOperationException("not written yet");
    }

    public int size() {
        throw new UnsupportedOperationException("not written yet");
    }
}
