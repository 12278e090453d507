package dev.arbitro.engine.hooks;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.fingerprint.Hash;
import dev.arbitro.engine.loop.Loop;
import dev.arbitro.engine.loop.SpinCandidates;
import dev.arbitro.engine.model.ClassState;
import dev.arbitro.engine.model.mutex.Monitor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.site.Sites;
import org.jspecify.annotations.Nullable;

/** Hooks on the flow of control: calls, returns, handlers, loops and monitors. */
public final class FlowHooks {
    private FlowHooks() {}

    /** Returns the frame, for the hooks of the same activation. */
    public static int enter() {
        Execution run = Execution.current();
        run.threads().checkCaller();
        run.threads().countWork();
        return run.me().stack().enter();
    }

    public static void leave(long result, int frame) {
        Execution.current().me().stack().leave(frame, result);
    }

    /** The first thing in every handler: no program catches the end of a run. */
    public static void caught(Object thrown, int frame) {
        Execution run = Execution.current();
        run.threads().checkNotOver();
        run.tracing().threw((Throwable) thrown);
        run.me().stack().unwindTo(frame);
        run.me().leaveEndlessLoopFrom(frame);
        // The call that threw may have been the JDK's, and half done.
        run.fingerprint().changeScratch();
    }

    /** A pass of a loop that counts, and so cannot be waiting. */
    public static void tick() {
        Execution.current().threads().countWork();
    }

    /** The head of any other loop. Takes null on the first pass, and then what it returned. */
    public static Object loop(@Nullable Object activation, long locals, long exitLocals, int site) {
        Execution.current().threads().countWork();
        if (activation instanceof Loop loop) {
            loop.pass(locals, exitLocals);
            return loop;
        }
        return new Loop(Sites.LOOPS.get(site), locals, exitLocals);
    }

    /** A method is about to end by calling itself. */
    public static void tailCall(Object activation) {
        SpinCandidates.current().handOn((Loop) activation);
    }

    /** The entry of such a method, which is the head of its loop. */
    public static Object recursiveEntry(long arguments, int site) {
        return loop(SpinCandidates.current().takeHandedOn(Sites.LOOPS.get(site).place()), arguments, arguments, site);
    }

    /** The program is about to drop this result of a call. */
    public static void ignores(boolean result) {
        if (!result) {
            Execution.current().tracing().tell(Observer::ignoredFailure);
        }
    }

    public static long mix(long hash, long value) {
        return Hash.of(hash, value);
    }

    public static void monitorEnter(Object target) {
        Monitor.of(requireNonNull(target)).enter("synchronized ({})");
    }

    public static void monitorExit(Object target) {
        if (!Execution.current().threads().isOver()) {
            Monitor.of(target).exit();
        }
    }

    public static void useClass(int site) {
        ClassState.use(site);
    }
}
