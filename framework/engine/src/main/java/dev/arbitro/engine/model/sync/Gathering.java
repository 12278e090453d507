package dev.arbitro.engine.model.sync;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Patience;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.Wake;
import java.util.ArrayList;
import java.util.List;

/** The threads that wait for one generation of a barrier or one phase of a phaser to end. */
final class Gathering {
    private final Execution run = Execution.current();
    private final List<Actor> waiting = new ArrayList<>();
    private boolean over;

    /**
     * Waits within the step in which the thread arrived. A thread that gives up changes the resource; the others only
     * pass, in any order.
     */
    Wake await(Resource resource, String action, Patience patience) {
        Actor me = run.me();
        waiting.add(me);
        Operation wait = Operation.read(resource, action).untilWoken().with(patience);
        Wake wake = patience.nanos() == 0 ? run.performAtOnce(wait) : run.await(wait);
        if (over) {
            return Wake.READY;
        }
        waiting.remove(me);
        run.touch(resource);
        return wake;
    }

    void end() {
        over = true;
        waiting.forEach(run::wake);
    }

    /** Ends it in a way that its threads will tell apart, although the resource may soon look the same. */
    void abandon() {
        waiting.forEach(actor -> actor.view().see(1));
        end();
    }

    int size() {
        return waiting.size();
    }
}
