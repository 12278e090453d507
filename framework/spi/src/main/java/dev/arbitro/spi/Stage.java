package dev.arbitro.spi;

import java.util.function.BooleanSupplier;
import org.pf4j.ExtensionPoint;

/**
 * What a {@link Game} plays on: the scheduler, or live threads. A game's own code is not rewritten, so it must start
 * threads and share state through this interface alone. Only the host implements it.
 */
public interface Stage {
    /** The body of a game's thread. */
    @FunctionalInterface
    interface Script {
        void run() throws Exception;
    }

    /** A thread that a game has started. */
    interface Cast {
        /** Waits until the thread has ended. If it never can, that is a deadlock. */
        void join();
    }

    /** Creates the submission's implementation of a contract. Its static state is fresh in each play. */
    <T extends ExtensionPoint> T create(Class<T> contract) throws Exception;

    /** Appoints the play's referee, before any thread starts. */
    void appoint(Referee referee);

    /** Starts a thread. Messages call it by this name. */
    Cast start(String name, Script script);

    /**
     * Lets the referee see an event. Other threads may run before it, but never during it, and it orders nothing in
     * the submission's memory.
     *
     * @param judgement the referee's code; it must not call the submission
     * @return what the judgement returned, which is all that the calling thread may learn from the referee
     */
    boolean witness(Event event, BooleanSupplier judgement);

    /** Records, from a judgement, that a rule of the rubric is broken. The play goes on, to judge the other rules. */
    void violation(Rule rule, String message);

    /**
     * Waits until every other thread waits or has ended. From then on only the calling thread is judged: a thread
     * that wakes ends at its next event, and one that is still waiting when the play returns is discarded.
     */
    void settle();
}
