package dev.arbitro.engine.loop;

import dev.arbitro.engine.problem.BusyWaitMessage;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.progress.ProgressCounters;
import dev.arbitro.engine.scheduler.EndlessLoop;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Purpose;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Skimming;
import dev.arbitro.engine.site.LoopSite;
import org.jspecify.annotations.Nullable;

/**
 * One activation of a loop. At each pass it compares the thread with how it was at the pass before.
 *
 * <ul>
 *   <li>A pass that changed nothing and waited for nothing, while nobody else changed anything, would repeat for
 *       ever: the thread <em>spins</em>, and is blocked until shared state changes.
 *   <li>A pass that changed nothing but sat out a timeout that the run needed: the thread <em>polls</em>.
 *   <li>A loop that changes things for very long yields, and is a spin too if it then ends at once.
 * </ul>
 *
 * <p>Where a program may be endless, a loop without an exit waits for nothing if it acts. It is just working, and so is a
 * loop that computes until its condition stops it.
 */
public final class Loop {
    /** After a pass that was just like the one before it, the next timeout is taken to be futile too. */
    private static final int IDENTICAL_POLLS = 1;

    /** Passes that differ only in their locals may be backing off, or counting towards giving up, so they get more. */
    private static final int SIMILAR_POLLS = 1_000;

    /** The passes after which a loop yields. A loop that works often ends at a round number, and would look like a spin. */
    private static final int LONG = 4_999;

    /** While {@link Skimming} is on, this many passes go by between two that are compared. */
    private static final int SKIMMED_PASSES = 999;

    private static final int PASSES_BEFORE_SKIMMING = 16;
    private static final int LONG_FOR_A_KNOWN_SPIN = 8;
    private static final int PASSES_THAT_SHOW_WORK = 3;
    private static final int PASSES_THAT_SHOW_FUTILITY = 1_000;
    private static final int PASSES_THAT_SHOW_TEAMWORK = 100;

    private final Execution run = Execution.current();
    private final ScheduledThread me = run.me();
    private final Place place;
    private final LoopSite.Exit exit;
    private final @Nullable EndlessLoop endless;
    private final boolean worksUntilStopped;

    private long locals;
    private long exitLocals;
    private long netChange;
    private long changesByOthers;
    private long waits;
    private long timeouts;
    private long earlyTimeouts;
    private long neededTimeouts;
    private long clockReads;
    private long draws;
    private long steps;
    private long idleEpoch;

    private int futilePolls;
    private int passesAlone;
    private int passesInVain;
    private int passesTogether;
    private boolean isCandidate;
    private int passesWithoutAStep;
    private int passesToSkim;

    /** The arguments are as for {@link #pass}. */
    public Loop(LoopSite site, long locals, long exitLocals) {
        this.place = site.place();
        this.exit = site.exit();
        this.endless = exit == LoopSite.Exit.NONE && run.horizon().isOn()
                ? new EndlessLoop(me.stack().frame())
                : null;
        this.worksUntilStopped = exit == LoopSite.Exit.CONDITION
                && site.computes()
                && run.horizon().isOn();
        run.skimming().catchUp();
        run.fingerprint().update();
        remember(locals, exitLocals);
    }

    /**
     * The thread is back at the loop's head.
     *
     * @param newLocals a fingerprint of the variables that the loop carries from pass to pass
     * @param newExitLocals the same for only those that decide when it ends
     */
    public void pass(long newLocals, long newExitLocals) {
        boolean stepless = run.usage().steps() == steps;
        if (passesToSkim > 0 && stepless) {
            passesAlone += passesAlone > 0 ? 1 : 0;
            if (--passesToSkim == 0) {
                run.skimming().catchUp();
                remember(newLocals, newExitLocals);
            }
            return;
        }
        run.skimming().catchUp();
        compare(newLocals, newExitLocals);
        passesWithoutAStep = run.usage().steps() == steps ? passesWithoutAStep + 1 : 0;
        passesToSkim =
                passesWithoutAStep > PASSES_BEFORE_SKIMMING && run.skimming().isOn() ? SKIMMED_PASSES : 0;
        remember(newLocals, newExitLocals);
    }

    private void compare(long newLocals, long newExitLocals) {
        run.fingerprint().update();
        ProgressCounters progress = me.progress();
        boolean noNearer = newExitLocals == exitLocals;
        boolean unchanged = noNearer && progress.netChange() == netChange && progress.clockReads() == clockReads;
        boolean identical = unchanged && newLocals == locals && progress.draws() == draws;
        boolean alone = progress.waits() == waits && run.fingerprint().changesByOthers() == changesByOthers;
        if (run.horizon().isOn()) {
            tellHorizon(noNearer, unchanged);
        }
        if (identical && alone) {
            spin();
        } else if (unchanged && progress.timeouts() != timeouts) {
            poll(identical);
        } else if (noNearer && alone) {
            goOnAlone();
        } else if (!isCandidate) {
            passesAlone = 0;
        }
    }

    /**
     * Whether a recursive call is this loop's next pass. Recursion that takes no step cannot be waiting for another
     * thread, so it is left to overflow the stack.
     */
    boolean goesOnAt(ScheduledThread thread, Place head) {
        return thread == me && head.equals(place) && run.usage().steps() != steps;
    }

    private void tellHorizon(boolean noNearer, boolean unchanged) {
        if (endless != null && !unchanged) {
            run.standstill().served();
        }
        boolean cooperates = exit == LoopSite.Exit.CONDITION
                && me.progress().netChange() != netChange
                && run.fingerprint().changesByOthers() != changesByOthers;
        passesInVain = noNearer && !cooperates ? passesInVain + 1 : 0;
        passesTogether += cooperates ? 1 : 0;
        if (endless != null || (cooperates && passesTogether >= PASSES_THAT_SHOW_TEAMWORK)) {
            run.horizon().worked(endless != null);
        } else if (passesInVain >= PASSES_THAT_SHOW_FUTILITY) {
            run.horizon().loopedInVain();
        }
    }

    /** A loop that only repeats its work is set aside too, since more passes would show nothing new. */
    private void spin() {
        long sharedState = run.fingerprint().ofSharedState();
        Operation wait = Operation.local("spins")
                .as(Purpose.SPIN)
                .when(() -> run.fingerprint().ofSharedState() != sharedState)
                .global();
        if (endless != null && endless.hasActed()) {
            endless.beginPass();
            run.await(wait.hidden());
        } else {
            run.report(BusyWaitMessage.ofSpin(me.name(), place));
            run.await(wait);
        }
    }

    private void poll(boolean identical) {
        ProgressCounters progress = me.progress();
        if (identical && exit != LoopSite.Exit.RETURN && progress.earlyTimeouts() != earlyTimeouts) {
            run.clock().earlyTimeoutWasFutile();
        }
        boolean waitsForOthers = endless == null || (endless.hasLooked() && !endless.hasActed());
        if (waitsForOthers && me.polling().lastTimeoutWasSleep()) {
            SpinCandidates.current().markPolling(place);
        }
        futilePolls = idleEpoch == run.clock().idleEpochs().current() ? futilePolls + 1 : 0;
        if (futilePolls >= (identical ? IDENTICAL_POLLS : SIMILAR_POLLS)) {
            me.polling().expectFutileTimeout(idleEpoch);
        }
        if (waitsForOthers && progress.neededTimeouts() != neededTimeouts) {
            run.report(BusyWaitMessage.ofPolling(me.name(), place));
        }
    }

    private void goOnAlone() {
        SpinCandidates candidates = SpinCandidates.current();
        passesAlone++;
        if (isCandidate && passesAlone == PASSES_THAT_SHOW_WORK) {
            isCandidate = false;
            candidates.remove(this);
        }
        if (passesAlone >= (candidates.isKnownSpin(place) ? LONG_FOR_A_KNOWN_SPIN : LONG)) {
            long changesBefore = run.fingerprint().changesByOthers();
            run.ruleOutProof("a loop runs for very long");
            run.await(Operation.local("loops").as(Purpose.YIELD).untilWoken().global());
            passesAlone = 0;
            isCandidate = run.fingerprint().changesByOthers() != changesBefore;
            if (isCandidate && !me.isInTestCode() && endless == null && !worksUntilStopped) {
                candidates.add(this, me, place);
            }
        }
    }

    private void remember(long newLocals, long newExitLocals) {
        ProgressCounters progress = me.progress();
        locals = newLocals;
        exitLocals = newExitLocals;
        netChange = progress.netChange();
        changesByOthers = run.fingerprint().changesByOthers();
        waits = progress.waits();
        timeouts = progress.timeouts();
        earlyTimeouts = progress.earlyTimeouts();
        neededTimeouts = progress.neededTimeouts();
        clockReads = progress.clockReads();
        draws = progress.draws();
        steps = run.usage().steps();
        idleEpoch = run.clock().idleEpochs().current();
        me.polling().atLoopHead(SpinCandidates.current().isPolling(place));
        run.tracing().tell(Observer::atLoopHead);
        if (endless != null) {
            endless.beginPass();
            me.setEndlessLoop(me.isInterrupted() ? null : endless);
        } else if (me.endlessLoop() != null) {
            me.endlessLoop().passInner(this);
        }
    }
}
