package dev.arbitro.engine.scheduler;

/** A decision that the Java specification leaves open, besides which thread goes on. Option 0 is the ordinary one. */
public enum Choice {
    /** Which waiter is woken. */
    WAITER,
    /** Whether this wait may end although nobody woke it. Once in a run at most. */
    SPURIOUS_WAKE_UP,
    /** Whether this wait may time out while other threads can still run. Once in a run at most. */
    EARLY_TIMEOUT
}
