package dev.arbitro.engine.loop;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Place;
import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.scheduler.RunLocal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run has seen of its loops. */
public final class Suspects {
    private static final RunLocal<Suspects> CURRENT = new RunLocal<>(Suspects::new);

    private record Suspect(Loop loop, Place place, Problem problem) {}

    private final Execution run;
    private final Set<Place> polling = new HashSet<>();
    private final Set<Place> knownSpins = new HashSet<>();
    private final Map<Actor, Suspect> suspects = new LinkedHashMap<>();
    private @Nullable Loop handedOn;

    private Suspects(Execution run) {
        this.run = run;
    }

    public static Suspects current() {
        return CURRENT.get();
    }

    /** Reports the long loops that ended as soon as other threads had run. For the first thread to call at its end. */
    public void convict() {
        if (!suspects.isEmpty()) {
            run.report(suspects.values().iterator().next().problem());
        }
    }

    /** Keeps a loop for the activation that a tail call is about to begin. */
    public void handOn(Loop loop) {
        handedOn = loop;
    }

    /** Returns null unless the running thread has just handed on the loop at this place. */
    public @Nullable Loop takeHandedOn(Place place) {
        Loop loop = handedOn;
        handedOn = null;
        return loop != null && loop.goesOnAt(run.me(), place) ? loop : null;
    }

    static Problem polling(String who) {
        return new Problem(
                Problem.Kind.BUSY_WAIT,
                false,
                "",
                names -> who + ": nobody wakes it, so the run goes on only when its timeout ends.",
                "Block until the other thread wakes you: notifyAll, signal or release.");
    }

    static Problem spinning(Actor actor, Place place) {
        String thread = actor.name();
        return new Problem(
                Problem.Kind.BUSY_WAIT,
                false,
                "",
                names -> thread + " spins in the loop at " + place + ": it goes round until another thread acts.",
                "A waiting thread should use no processor time. Block with wait, await or acquire.");
    }

    void suspect(Loop loop, Actor actor, Place place) {
        Suspect earlier = suspects.put(actor, new Suspect(loop, place, spinning(actor, place)));
        if (earlier != null && earlier.loop() != loop) {
            knownSpins.add(earlier.place());
            run.report(earlier.problem());
        }
    }

    void acquit(Loop loop) {
        suspects.values().removeIf(suspect -> suspect.loop() == loop);
    }

    boolean isKnownSpin(Place place) {
        return !knownSpins.isEmpty() && knownSpins.contains(place);
    }

    void sleepsInVain(Place place) {
        polling.add(place);
    }

    boolean isPolling(Place place) {
        return !polling.isEmpty() && polling.contains(place);
    }
}
