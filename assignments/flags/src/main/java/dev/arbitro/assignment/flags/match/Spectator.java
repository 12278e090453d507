package dev.arbitro.assignment.flags.match;

import java.util.function.Supplier;

/** Follows a game. Each method runs in the thread that has just acted, and holds it up for as long as it takes. */
public interface Spectator {
    Spectator NOBODY = new Spectator() {};

    /** Comes first. The supplier may be used from any thread until the end. */
    default void seated(Supplier<Snapshot> view) {}

    default void flagsAreOut() {}

    default void pawnMoved() {}

    default void roundEnded() {}

    default void gameEnded() {}
}
