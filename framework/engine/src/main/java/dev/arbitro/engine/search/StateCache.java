package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Execution;
import java.util.HashSet;
import java.util.Set;

/**
 * Tries every branch, but only once from each state. It suits monitors, where all critical sections conflict and yet
 * their orders lead to few states.
 */
public final class StateCache extends DepthFirst {
    private final Set<Long> visited = new HashSet<>();

    @Override
    void expand(Node node, Execution run) {
        node.toTry = visited.add(run.fingerprint()) ? node.branches : 0;
    }
}
