package dev.arbitro.engine.scheduler;

/** A way of carrying the program's threads. */
interface Carriers {
    /** A thread from which starting each run is a cheap hand-off too. */
    Thread newThread(Runnable search);

    /** Lets the calling thread take part in hand-offs. */
    Carrier conductor();

    /** The job begins when the carrier is first resumed. */
    Carrier carry(Runnable job);

    /** Whether a carrier cannot be suspended while it holds a real monitor. */
    boolean pins();
}
