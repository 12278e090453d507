package set;

/** A set of ints, kept in a sorted linked list, that many threads use at once. */
public class LinkedIntSet {
    /** Adds the key, and returns whether it was absent. */
    public boolean add(int key) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Removes the key, and returns whether it was there. */
    public boolean remove(int key) {
        throw new UnsupportedOperationException("not written yet");
    }

    public boolean contains(int key) {
        throw new UnsupportedOperationException("not written yet");
    }
}
