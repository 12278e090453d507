package dev.arbitro.engine.hooks;

import dev.arbitro.engine.memory.Heap;
import dev.arbitro.engine.memory.StaleReads;
import dev.arbitro.engine.model.Randomness;
import dev.arbitro.engine.model.container.Call;
import dev.arbitro.engine.model.container.Container;
import dev.arbitro.engine.model.container.ReceiverClass;
import dev.arbitro.engine.problem.Frames;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.site.CallSite;
import dev.arbitro.engine.site.Sites;
import org.jspecify.annotations.Nullable;

/** Hooks around calls into the JDK. */
@SuppressWarnings("DoNotCallSuggester") // Only generated code calls them.
public final class CallHooks {
    private CallHooks() {}

    /**
     * Before a call on what may be a collection or an atomic. Takes the index or key of a call that uses one element, and
     * returns a token for {@link #end}.
     */
    public static @Nullable Object begin(@Nullable Object receiver, @Nullable Object slot, int site) {
        if (receiver == null) {
            return null;
        }
        ReceiverClass type = ReceiverClass.at(site, receiver);
        if (!type.isWatched()) {
            return null;
        }
        CallSite call = Sites.CALLS.get(site);
        Call modelled = Call.begin(receiver, type, slot, call);
        return modelled != null || type.isOwn() ? modelled : call;
    }

    public static void end(@Nullable Object result, @Nullable Object token) {
        if (token instanceof Call call) {
            call.end(result);
        } else if (token instanceof CallSite site && site.access().write()) {
            changed();
        }
    }

    /** A collection is an argument: the JDK's code is about to go through it. */
    public static void passed(@Nullable Object collection, int site) {
        for (Object each : collection instanceof Object[] several ? several : new Object[] {collection}) {
            end(null, begin(each, null, site));
        }
    }

    /** As {@link #passed}, once the call that the token stands for has begun. */
    public static void passedWithin(@Nullable Object collection, @Nullable Object token, int site) {
        if (collection != null && token instanceof Call call && call.locksInTurn(collection)) {
            passed(collection, site);
        }
    }

    public static void aliasedArray() {
        StaleReads.doubt();
        Execution.current().ruleOutProof("it uses an array as a list too");
        consulted();
    }

    public static void wraps(@Nullable Object wrapper, @Nullable Object original) {
        Container.alias(wrapper, original);
    }

    /** After a call whose result may depend on any shared memory. */
    public static void consulted() {
        Execution run = Execution.current();
        run.fingerprint().seeSharedState();
    }

    /** After a call that may have changed memory. */
    public static void changed() {
        Execution run = Execution.current();
        run.fingerprint().changeOpaquely();
    }

    /** After a call on an object that is used once. */
    public static void scratched() {
        Execution run = Execution.current();
        run.fingerprint().changeScratch();
    }

    public static void drew() {
        Randomness.drawn();
        scratched();
    }

    /** Before a call through an interface that the program shares with its host. */
    public static void callsHost() {
        Execution run = Execution.current();
        run.me().progress().callsHost(run.usage().steps());
    }

    public static void returnsFromHost() {
        Execution run = Execution.current();
        run.me().progress().returnsFromHost(run.usage().steps());
    }

    /** Before a call on a field updater. */
    public static void updatesField() {
        StaleReads.doubt();
        Heap.current().accessIndirectly("uses a field updater");
    }

    /** Before an access by a {@code VarHandle}, by reflection or in a buffer. It may also reach plain fields that no hook then sees race. */
    public static void usesHandle() {
        StaleReads.doubt();
        Execution.current().ruleOutProof("it reaches memory through a VarHandle, reflection or a buffer");
        Heap.current().accessIndirectly("reaches memory indirectly");
    }

    public static void unmodelled(String api) {
        String message = api + Frames.at(Frames.here()) + " is not modelled";
        throw Execution.current().fail(Problem.error(Problem.Kind.UNMODELLED, message, null));
    }

    /** A failure counts as a draw, or the loop that retries would look like a spin. */
    public static boolean failsSpuriously() {
        Execution run = Execution.current();
        boolean fails = run.choose(Choice.SPURIOUS_FAILURE, 2) == 1;
        if (fails) {
            run.me().progress().countDraw();
        }
        return fails;
    }

    public static void unknown(String api) {
        StaleReads.doubt();
        Execution.current().ruleOutProof("it calls " + api + ", of which the engine has no exact model");
    }

    public static void forbidden(String api) {
        throw Execution.current().fail(refusal(api));
    }

    static Problem refusal(String api) {
        return Problem.error(
                Problem.Kind.FORBIDDEN,
                "The submission calls " + api + Frames.at(Frames.here()) + ".",
                "A submission may not use files, the network, processes, reflection or native code, or end the JVM.");
    }

    /** In a method that was too large to take the other hooks. */
    public static void unwatched() {
        StaleReads.doubt();
        Execution.current().ruleOutProof("a method is too large to watch its memory accesses");
        changed();
    }
}
