package dev.arbitro.spi;

/**
 * Watches who is inside a critical section. It keeps nobody out, and orders nothing in the memory of the code under test.
 * By default it has room for one thread. Set it up before any thread enters. Only the host implements it.
 *
 * <pre>{@code
 * Room room = room().sharedBy("reader").overtakenAtMost(2);
 * room.visit("reader", lock::readLock, lock::readUnlock);
 * }</pre>
 */
public interface Room {
    /** Up to this many threads may be inside. Returns this room, as the other settings do. */
    Room forAtMost(int threads);

    /**
     * Any number of threads of these kinds may be inside together, unless {@link #forAtMost} says otherwise. From the first
     * such call on, kinds that no call names together keep each other out, and a kind that none names is always alone.
     */
    Room sharedBy(String... kinds);

    /**
     * A thread that is blocked on its way in sees at most this many others come later and enter first. It counts as blocked
     * from the first moment at which no thread can go on, as in {@link Stage.Cast#awaitBlocked}. Before that it may not have
     * reached the lock's line yet. An entry that leaves room for it does not count.
     *
     * @param kinds those who have this right; all if none is named
     */
    Room overtakenAtMost(int times, String... kinds);

    /**
     * Runs the code that should let the calling thread in, and then counts it as inside.
     *
     * @param kind a word for messages and for the settings, such as "reader"
     */
    void enter(String kind, Stage.Script acquire) throws Exception;

    /** Counts the calling thread as outside. Call it before the code that lets others in. */
    void leave();

    /** Enters, leaves and releases. Other threads may run while it is inside. */
    default void visit(String kind, Stage.Script acquire, Stage.Script release) throws Exception {
        enter(kind, acquire);
        leave();
        release.run();
    }
}
