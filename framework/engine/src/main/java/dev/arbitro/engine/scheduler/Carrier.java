package dev.arbitro.engine.scheduler;

/** Holds the stack of one of the program's threads, and stands still unless it has the turn. */
interface Carrier {
    /** Gives it the turn. The caller then suspends itself, or ends. */
    void resume();

    /** Returns when it has the turn again, or false at once if it is pinned to its thread. */
    boolean suspend();

    /** Its job is about to end. */
    default void release() {}

    /** The real thread, for a watchdog. */
    Thread thread();
}
