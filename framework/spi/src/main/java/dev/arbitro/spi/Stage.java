package dev.arbitro.spi;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.pf4j.ExtensionPoint;

/**
 * What a {@link Game} plays on: the scheduler, or live threads. A game's own code is not rewritten, so it must start
 * threads, wait, tell the time, draw numbers and share state through this interface alone. That holds too for the
 * objects that it hands to the submission. All threads of a play may share one real thread, so tell them apart with
 * {@link #caller}, never with a {@code ThreadLocal}. Only the host implements it.
 */
public interface Stage {
    /** The body of a game's thread. */
    @FunctionalInterface
    interface Script {
        void run() throws Exception;
    }

    /** A thread of the play. Equal casts stand for the same thread. */
    interface Cast {
        /** Waits until the thread has ended. If it never can, that is a deadlock. */
        void join();

        /** Interrupts the thread. Only the submission's waits end by it: those of the stage go on, and keep it pending. */
        void interrupt();

        /**
         * Waits until no thread can go on without time passing. Returns true if this one is then blocked, and false if it has
         * ended. That orders nothing in the submission's memory.
         */
        default boolean awaitBlocked() {
            throw new UnsupportedOperationException("only the host's stages can tell");
        }

        /** For handing to the submission, which may join and interrupt it. The game must not call its methods. */
        Thread thread();
    }

    /**
     * Creates a part: the submission's if the scenario {@link Scenario#grading grades} it, or else the reference's. Its
     * static state is fresh in each play.
     */
    <T extends ExtensionPoint> T create(Class<T> contract) throws Exception;

    /** Appoints the play's referee, before any thread starts. A play that has events and no referee is never proved. */
    void appoint(Referee referee);

    /** Lets reports show the game beside each step. The picture is drawn as a judgement is run, so keep it small. */
    void depict(Supplier<List<String>> picture);

    /** Starts a thread. Messages call it by this name. */
    Cast start(String name, Script script);

    /** The calling thread, which may be one that the submission has started itself. */
    Cast caller();

    /** Waits until every other thread has ended, but for the submission's daemons. Live, only for the game's own. */
    void joinAll();

    /**
     * The same. Threads that never end although the game is over by then are only {@link Need#LEFTOVER_THREAD left
     * running}. The play ends with that finding, so the game is over only when nothing remains to be judged.
     */
    default void joinAll(BooleanSupplier isOver) {
        joinAll();
    }

    /**
     * Lets the referee see an event. Other threads may run before it, but never during it, and it orders nothing in
     * the submission's memory.
     *
     * @param judgement the referee's code; it must not call the submission
     * @return what the judgement returned, which is all that the calling thread may learn from the referee
     */
    default boolean witness(Event event, BooleanSupplier judgement) {
        return ask(event, () -> judgement.getAsBoolean() ? 1 : 0) == 1;
    }

    /** As {@link #witness(Event, BooleanSupplier)}, for an event of which the thread learns nothing. */
    default void witness(Event event, Runnable judgement) {
        ask(event, () -> {
            judgement.run();
            return 0;
        });
    }

    /** As {@link #witness}, for an answer that is a number. */
    long ask(Event event, LongSupplier judgement);

    /**
     * Waits until a condition on the referee's state holds, which orders nothing in the submission's memory. If it
     * never can, that is a deadlock.
     */
    void await(Event event, BooleanSupplier condition);

    /**
     * A new room, whose state is no part of the referee's.
     *
     * @param breach is told what has happened, in the thread that has just entered against the room's rules
     */
    default Room room(Consumer<String> breach) {
        throw new UnsupportedOperationException("only the host's stages have rooms");
    }

    /** Waits for some time. Under the scheduler no real time passes. */
    void sleep(Duration time);

    /** The time since the play began, on the clock that the submission reads. */
    Duration now();

    /**
     * A seed for the play's random choices. It follows from the grader's seed, and a replay has the same. A play that
     * asks for it cannot be proved.
     */
    long seed();

    /**
     * Returns the items of the play's input, in order. After a failure the play is repeated with ever fewer of them,
     * so any selection must be a valid input. Call it at most once in a play.
     */
    <T> List<T> shrinkable(List<T> input);

    /** The calls and loop passes that the submission has made so far, on every machine alike. Zero on live threads. */
    long work();

    /** Records that a rule of the rubric is broken. The play goes on, to judge the other rules. */
    default void violation(Rule rule, String message) {
        violation(rule, message, "");
    }

    /**
     * As {@link #violation(Rule, String)}. Only the first for each rule is kept.
     *
     * @param message what happened; lines after the first are shown as they are, so they may hold a picture
     * @param help what the student should think about, or nothing
     */
    void violation(Rule rule, String message, String help);

    /**
     * As {@link #violation(Rule, String, String)}, where the fault is that another thread has kept the caller's last call
     * of the submission waiting. The report can then name the lock, and the line that held it.
     */
    default void keptWaiting(Rule rule, String message, String help) {
        violation(rule, message, help);
    }

    /**
     * Marks progress of a kind that cannot go on for ever: the {@link Scenario#limitedTo limits} count anew from here. In
     * a scenario that is {@link Scenario#playing played} a number of times, a play that has spent its {@link
     * Scenario#searching steps} ends here, judged as far as it has come. So a right answer that is slow never fails.
     */
    void checkpoint();

    /** Ends the play from any thread, after a violation that leaves nothing to judge. It does not return. */
    void abandon();

    /**
     * Waits until every other thread waits or has ended. From then on only the calling thread is judged, and only by
     * whether it ends: a thread that wakes ends at its next event, and one that still waits at the end is discarded.
     */
    void settle();
}
