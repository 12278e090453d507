package dev.arbitro.engine.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The threads of one run: their start, their end, and the hand-off between the real threads that carry them. */
public final class Threads {
    private static final int MOST_SHARES = 4;

    private final Execution run;
    private final Carriers carriers = Conductor.carriers();
    private final Carrier conductor = carriers.conductor();
    private final Actors actors = new Actors();
    private Actor running;
    private int alive = 1;
    private int shares = 1;
    private int unwound;
    private int realLocksHeld;
    private boolean over;
    private @Nullable RuntimeException fault;

    Threads(Execution run, Task main) {
        this.run = run;
        running = new Actor(0, 1, "main", false, Task.class, main);
        running.clock().tick(0);
        actors.add(running);
    }

    /** Every thread that has started, by id. */
    public Actors all() {
        return actors;
    }

    /** When none can go on, the threads whose waits a message names. */
    public Stream<Actor> stuck() {
        return actors.stream().filter(actor -> !actor.isFinished() && !actor.next.isHidden());
    }

    /** Whether any thread could still act besides the running one and the first, which only starts and awaits them. */
    public boolean othersAreAlive() {
        return alive > (running.id() == 0 ? 1 : 2);
    }

    /** How many times the limits on steps and work this run may use, by the most threads that were alive at once. */
    int shares() {
        return shares;
    }

    public boolean areClocked() {
        return actors.size() <= Limits.CLOCKED_THREADS;
    }

    /**
     * Starts a thread within the current step.
     *
     * @param sort equal for threads that run the same code
     */
    public Actor start(String name, boolean daemon, Class<?> sort, Task body) {
        checkNotOver();
        if (++alive > run.setup().limits().threads()) {
            throw run.fail(Overrun.ofThreads(run));
        }
        shares = Math.max(shares, Math.min(MOST_SHARES, alive / Limits.THREADS_IN_A_SHARE));
        Actor child = new Actor(actors.size(), Hash.of(running.key(), ++running.children), name, daemon, sort, body);
        child.view().see(running.view().seen());
        actors.add(child);
        if (areClocked()) {
            child.clock().join(running.clock());
            child.clock().tick(child.id());
            running.clock().tick(running.id());
        } else {
            run.doubt("it starts more than " + Limits.CLOCKED_THREADS + " threads");
        }
        run.wake(child);
        return child;
    }

    /** Counts calls in which the JDK holds a monitor of its own while the program's code runs. */
    public void holdRealLocks(int change) {
        realLocksHeld += change;
    }

    public void checkNotOver() {
        if (over) {
            throw Abort.signal();
        }
    }

    public boolean isOver() {
        return over;
    }

    /** The real thread that has the turn. For a watchdog. */
    public Optional<Thread> activeCarrier() {
        return Optional.ofNullable(running.carrier).map(Carrier::thread);
    }

    Actor running() {
        return running;
    }

    void markOver() {
        over = true;
    }

    void runToEnd() {
        resume(running);
        conductor.suspend();
        if (fault != null) {
            throw fault;
        }
    }

    /** Passes the turn, and returns when it comes back. Null ends the run. */
    void switchTo(@Nullable Actor next) {
        if (next == running) {
            return;
        }
        if (next == null) {
            throw run.end();
        }
        Actor me = running;
        if (realLocksHeld > 0 && carriers.pins()) {
            throw pinned(me);
        }
        run.ledger().handOff();
        Carrier mine = requireNonNull(me.carrier);
        resume(next);
        if (!mine.suspend()) {
            throw pinned(me);
        }
        checkNotOver();
    }

    private Abort pinned(Actor me) {
        running = me;
        fault = new Conductor.Pinned();
        return run.end();
    }

    private void resume(Actor next) {
        Carrier carrier = next.carrier;
        if (carrier == null) {
            carrier = carriers.carry(() -> live(next));
            next.carrier = carrier;
        }
        running = next;
        carrier.resume();
    }

    private void live(Actor me) {
        Actor next = null;
        try {
            me.next.performed = true;
            me.view().stepped(0);
            runBody(me);
            if (me.id() > 0) {
                run.await(Operation.write(me.lifeline(), "ends"));
                me.finish();
                me.afterEnd.run();
                alive--;
                next = run.scheduler().retire();
            }
        } catch (Abort expected) {
            // The run is over, and this thread has unwound.
        } catch (OutOfMemoryError exhausted) {
            runOutOfMemory(exhausted);
        } catch (RuntimeException | Error own) {
            fault = new IllegalStateException("the engine failed", own);
        }
        requireNonNull(me.carrier).release();
        me.carrier = null;
        if (next == null) {
            unwindNext();
        } else {
            resume(next);
        }
    }

    private void runBody(Actor me) {
        try {
            me.body.run();
        } catch (OutOfMemoryError | VerifyError notThrownByTheProgram) {
            throw notThrownByTheProgram;
        } catch (Throwable thrown) {
            checkNotOver();
            if (me.id() == 0 || !run.ledger().isClosed()) {
                me.view().unwindTo(-1);
                throw run.fail(Thrown.problem(me.name(), thrown));
            }
        }
    }

    /** What filled the heap may still be reachable, so the report needs room that was set aside. */
    private void runOutOfMemory(OutOfMemoryError exhausted) {
        Arrays.fill(run.locals, null);
        MemoryReserve.release();
        run.ledger().ranOutOfMemory();
        run.fail(Thrown.problem(running.name(), exhausted));
    }

    /**
     * Each thread that is left unwinds in turn, and the last one wakes the conductor. Dropping a coroutine instead would
     * leave locked any monitor that the JDK's own code holds on its stack.
     */
    private void unwindNext() {
        over = true;
        while (unwound < actors.size()) {
            Actor actor = actors.get(unwound++);
            if (actor.carrier != null) {
                resume(actor);
                return;
            }
        }
        conductor.resume();
    }
}
