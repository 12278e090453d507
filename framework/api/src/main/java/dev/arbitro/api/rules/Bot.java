package dev.arbitro.api.rules;

import java.util.List;
import org.pf4j.ExtensionPoint;

/** Chooses moves. Each match gets a new instance, which may have to move several players. */
public interface Bot extends ExtensionPoint {
    /** Returns a legal path of 1 to {@link Situation#steps} steps. A player who has none is never asked. */
    List<Direction> move(Situation situation);
}
