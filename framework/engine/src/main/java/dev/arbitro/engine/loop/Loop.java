package dev.arbitro.engine.loop;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Habits;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.Place;

/**
 * One activation of a loop. At each pass it compares the thread with how it was at the pass before.
 *
 * <ul>
 *   <li>A pass that changed nothing and waited for nothing, while nobody else changed anything, would repeat for
 *       ever: the thread <em>spins</em>, and is blocked until the world changes.
 *   <li>A pass that changed nothing but sat out a timeout that the run needed: the thread <em>polls</em>.
 *   <li>A loop that changes things for very long yields, and is a spin too if it then ends at once.
 * </ul>
 */
public final class Loop {
    /** After so many polls of an unchanged world, the next is taken to be in vain too. Similar ones back off or count. */
    private static final int IDENTICAL_POLLS = 1;

    private static final int SIMILAR_POLLS = 1_000;

    /** Not a round number, which a loop that works might end at. */
    private static final int LONG = 4_999;

    private static final int LONG_FOR_A_KNOWN_SPIN = 8;
    private static final int PASSES_TO_ACQUIT = 3;

    private final Execution run = Execution.current();
    private final Actor me = run.me();
    private final Place place;

    private long locals;
    private long exitLocals;
    private long netChange;
    private long changesByOthers;
    private long waits;
    private long timeouts;
    private long neededTimeouts;
    private long clockReads;
    private long draws;
    private long steps;
    private long calm;

    private int vainPolls;
    private int passesAlone;
    private boolean suspected;

    /** The arguments are as for {@link #pass}. */
    public Loop(Place place, long locals, long exitLocals) {
        this.place = place;
        run.settle();
        remember(locals, exitLocals);
    }

    /**
     * The thread is back at the loop's head.
     *
     * @param newLocals a fingerprint of the variables that the loop carries from pass to pass
     * @param newExitLocals the same for only those that decide when it ends
     */
    public void pass(long newLocals, long newExitLocals) {
        run.settle();
        Habits habits = me.habits();
        boolean noNearer = newExitLocals == exitLocals;
        boolean unchanged = noNearer && habits.netChange() == netChange && habits.clockReads() == clockReads;
        boolean identical = unchanged && newLocals == locals && habits.draws() == draws;
        boolean alone = habits.waits() == waits && run.world().changesByOthers(me) == changesByOthers;
        if (identical && alone) {
            spin();
        } else if (unchanged && habits.timeouts() != timeouts) {
            poll(identical);
        } else if (noNearer && alone) {
            goOnAlone();
        } else if (!suspected) {
            passesAlone = 0;
        }
        remember(newLocals, newExitLocals);
    }

    /** Recursion that takes no step looks at nothing that others change: it is no wait, and overflows the stack. */
    boolean goesOnAt(Actor actor, Place head) {
        return actor == me && head.equals(place) && run.ledger().steps() != steps;
    }

    private void spin() {
        run.report(Suspects.spinning(me, place));
        long world = run.world().fingerprint();
        run.await(Operation.local("spins")
                .as(Role.SPIN)
                .when(() -> run.world().fingerprint() != world)
                .global());
    }

    private void poll(boolean identical) {
        Habits habits = me.habits();
        if (habits.lastTimeoutWasSleep()) {
            Suspects.current().sleepsInVain(place);
        }
        vainPolls = calm == run.time().calm() ? vainPolls + 1 : 0;
        if (vainPolls >= (identical ? IDENTICAL_POLLS : SIMILAR_POLLS)) {
            habits.pollsInVain(calm);
        }
        if (habits.neededTimeouts() != neededTimeouts && !run.setup().limits().keepsTime()) {
            run.report(Suspects.polling(me.name() + " polls in the loop at " + place));
        }
    }

    private void goOnAlone() {
        Suspects suspects = Suspects.current();
        passesAlone++;
        if (suspected && passesAlone == PASSES_TO_ACQUIT) {
            suspected = false;
            suspects.acquit(this);
        }
        if (passesAlone >= (suspects.isKnownSpin(place) ? LONG_FOR_A_KNOWN_SPIN : LONG)) {
            long changesBefore = run.world().changesByOthers(me);
            run.doubt("a loop runs for very long");
            run.await(Operation.local("loops").as(Role.YIELD).untilWoken().global());
            passesAlone = 0;
            suspected = run.world().changesByOthers(me) != changesBefore;
            if (suspected) {
                suspects.suspect(this, me, place);
            }
        }
    }

    private void remember(long newLocals, long newExitLocals) {
        Habits habits = me.habits();
        locals = newLocals;
        exitLocals = newExitLocals;
        netChange = habits.netChange();
        changesByOthers = run.world().changesByOthers(me);
        waits = habits.waits();
        timeouts = habits.timeouts();
        neededTimeouts = habits.neededTimeouts();
        clockReads = habits.clockReads();
        draws = habits.draws();
        steps = run.ledger().steps();
        calm = run.time().calm();
        habits.atLoop(Suspects.current().isPolling(place));
    }
}
