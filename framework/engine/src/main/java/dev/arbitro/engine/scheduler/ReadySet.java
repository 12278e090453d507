package dev.arbitro.engine.scheduler;

/** The threads that can take the next step. Adding and removing take constant time. */
public final class ReadySet {
    private final Actors actors = new Actors();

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
            Actor last = actors.removeLast();
            if (last != actor) {
                actors.set(actor.readyIndex, last);
                last.readyIndex = actor.readyIndex;
            }
            actor.readyIndex = -1;
        }
    }
}
