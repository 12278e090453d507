package dev.arbitro.api.wild;

import java.util.Collection;
import java.util.Optional;

/**
 * A loaded cell. It is one and the same object for as long as it stays loaded. {@link #contents} and {@link #exit} are
 * called only while no call of the loader is under way.
 */
public non-sealed interface Room extends Place {
    Cell cell();

    Terrain terrain();

    Collection<Thing> contents();

    /**
     * Where an exit leads, without loading anything. A room beside a zone's exit leads into the zone. Two rooms lead to
     * each other from when a thing steps between them, or sooner if you like, until one is unloaded. No exit leads to a
     * room that is unloaded or cannot be entered.
     */
    Optional<Place> exit(Direction direction);
}
