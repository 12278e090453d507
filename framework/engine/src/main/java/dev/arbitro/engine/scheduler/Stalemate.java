package dev.arbitro.engine.scheduler;

import dev.arbitro.engine.scheduler.Operation.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words the problem of a run in which no thread can go on: who waits for what, and where. */
final class Stalemate {
    private static final int MOST_LINES = 12;

    private final List<Actor> stuck;

    private Stalemate(List<Actor> stuck) {
        this.stuck = stuck;
    }

    static Problem of(Execution run) {
        Stalemate stalemate = new Stalemate(run.threads().stuck().toList());
        if (stalemate.stuck.stream().anyMatch(actor -> actor.next.role() == Role.SPIN)) {
            return new Problem(
                    Problem.Kind.BUSY_WAIT,
                    true,
                    "",
                    names -> "A thread spins, and nobody is left who could end its loop." + stalemate.waits(names),
                    "Who was meant to change what the loop looks at?");
        }
        return new Problem(Problem.Kind.DEADLOCK, true, "", stalemate::describe, stalemate.help());
    }

    private String describe(Names names) {
        List<Actor> cycle = cycle();
        if (cycle.isEmpty()) {
            return "No thread can go on." + waits(names);
        }
        String ring = cycle.stream().map(Actor::name).collect(Collectors.joining(" -> "));
        return "Each thread waits for the next: " + ring + " -> " + cycle.get(0).name() + "." + waits(names);
    }

    /** A line for each wait. Threads that wait at one line for things in one state share it. */
    private String waits(Names names) {
        Map<String, List<String>> waiters = new LinkedHashMap<>();
        for (Actor actor : stuck) {
            Operation next = actor.next;
            Resource resource = next.resource();
            String status = resource == null || resource.status().isEmpty() ? "" : " (" + resource.status() + ")";
            String polls = next.patience().timed() ? ", timing out again and again" : "";
            waiters.computeIfAbsent(
                            next.describe(names) + Frames.at(next.place()) + status + polls, wait -> new ArrayList<>())
                    .add(actor.name());
        }
        StringBuilder lines = new StringBuilder();
        waiters.entrySet().stream()
                .limit(MOST_LINES)
                .forEach(wait -> lines.append("\n" + Names.list(wait.getValue()) + ": " + wait.getKey()));
        if (waiters.size() > MOST_LINES) {
            lines.append("\nand ").append(waiters.size() - MOST_LINES).append(" more waits");
        }
        return lines.toString();
    }

    private List<Actor> cycle() {
        Set<Actor> visited = new HashSet<>();
        for (Actor start : stuck) {
            List<Actor> found = cycleFrom(start, new ArrayList<>(), visited);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private List<Actor> cycleFrom(Actor actor, List<Actor> path, Set<Actor> visited) {
        if (!visited.add(actor)) {
            return path.contains(actor) ? List.copyOf(path.subList(path.indexOf(actor), path.size())) : List.of();
        }
        path.add(actor);
        for (Actor holder : actor.awaited()) {
            List<Actor> found = cycleFrom(holder, path, visited);
            if (!found.isEmpty()) {
                return found;
            }
        }
        path.remove(path.size() - 1);
        return List.of();
    }

    private @Nullable String help() {
        List<Actor> cycle = cycle();
        if (!cycle.isEmpty()) {
            return cycle.size() == 1
                    ? "This thread waits for a lock that it holds itself."
                    : "If every thread takes its locks in one order, no such cycle can form.";
        }
        for (Actor actor : stuck) {
            for (Actor holder : actor.awaited()) {
                if (actor.next.resource() != holder.lifeline()) {
                    return holder.isFinished()
                            ? holder.name() + " ended without unlocking. Unlock in a finally block."
                            : holder.name() + " waits while it holds a lock that another thread needs.";
                }
            }
        }
        return stuck.stream()
                .map(actor -> actor.next.resource())
                .filter(Objects::nonNull)
                .map(Resource::deadlockHelp)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
