/** Each call is atomic, but add and remove make two. */
public class TwoStepSet {
    private final boolean[] members = new boolean[8];

    public boolean add(int key) {
        return !contains(key) && set(key, true);
    }

    public boolean remove(int key) {
        return contains(key) && set(key, false);
    }

    public synchronized boolean contains(int key) {
        return members[key];
    }

    private synchronized boolean set(int key, boolean isMember) {
        members[key] = isMember;
        return true;
    }
}
