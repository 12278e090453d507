package dev.arbitro.engine.scheduler;

import java.util.ArrayList;
import java.util.List;

/** The threads that can take the next step. Adding and removing take constant time. */
public final class ReadySet {
    private final List<Actor> actors = new ArrayList<>();

    ReadySet() {}

    public int size() {
        return actors.size();
    }

    public Actor get(int index) {
        return actors.get(index);
    }

    void set(Actor actor, boolean ready) {
        if (ready && !actor.isReady()) {
            actor.readyIndex = actors.size();
            actors.add(actor);
        } else if (!ready && actor.isReady()) {
            Actor last = actors.remove(actors.size() - 1);
            if (last != actor) {
                actors.set(actor.readyIndex, last);
                last.readyIndex = actor.readyIndex;
            }
            actor.readyIndex = -1;
        }
    }
}
