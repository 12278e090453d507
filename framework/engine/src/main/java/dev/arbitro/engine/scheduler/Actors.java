package dev.arbitro.engine.scheduler;

import java.util.Arrays;
import java.util.stream.Stream;

/** A list of threads. Every step uses several, and a worker's quick compiler cannot see through {@code List}. */
public final class Actors {
    private static final Actor[] NONE = {};

    private Actor[] actors = NONE;
    private int size;

    Actors() {}

    public int size() {
        return size;
    }

    public Actor get(int index) {
        return actors[index];
    }

    public Stream<Actor> stream() {
        return Arrays.stream(actors, 0, size);
    }

    void add(Actor actor) {
        if (size == actors.length) {
            grow();
        }
        actors[size++] = actor;
    }

    void set(int index, Actor actor) {
        actors[index] = actor;
    }

    Actor removeLast() {
        return actors[--size];
    }

    /** Takes one that is in the list. The others keep their order. */
    void remove(Actor actor) {
        int index = --size;
        for (Actor moved = actors[index]; moved != actor; ) {
            Actor before = actors[--index];
            actors[index] = moved;
            moved = before;
        }
    }

    private void grow() {
        Actor[] larger = new Actor[Math.max(4, 2 * size)];
        System.arraycopy(actors, 0, larger, 0, size);
        actors = larger;
    }
}
