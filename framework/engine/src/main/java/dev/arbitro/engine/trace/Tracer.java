package dev.arbitro.engine.trace;

import dev.arbitro.engine.scheduler.Actor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Frames;
import dev.arbitro.engine.scheduler.Names;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Operation.Role;
import dev.arbitro.engine.scheduler.Place;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.Wake;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the last steps of a run. Finding a step's line walks the stack, which is why searches go without. */
final class Tracer implements Observer {
    private static final int MOST_STEPS = 2_000;

    private static final class Line {
        final Actor actor;
        final @Nullable Place place;
        final @Nullable Resource resource;
        String action;

        @Nullable
        String state;

        Scene after = Scene.EMPTY;

        Line(Actor actor, @Nullable Place place, @Nullable Resource resource, String action) {
            this.actor = actor;
            this.place = place;
            this.resource = resource;
            this.action = action;
        }
    }

    private final NameTable names = new NameTable();
    private final List<Line> lines = new ArrayList<>();
    private final long firstKept;
    private final boolean endsStuck;
    private long omitted;
    private int firstOfStep;
    private int firstWithoutScene;

    /** A run that {@code endsStuck} needs the line of every wait, because any may turn out to be a thread's last. */
    Tracer(long stepsInRun, boolean endsStuck) {
        this.endsStuck = endsStuck;
        firstKept = stepsInRun - MOST_STEPS;
    }

    @Override
    public void announced(Actor actor, Operation operation) {
        if (isKeeping() || (endsStuck && !actor.isReady())) {
            operation.locate(Frames.here());
        }
    }

    @Override
    public void performed(Actor actor, Operation operation, Wake wake) {
        if (operation.isHidden()) {
            return;
        }
        setScene();
        String action = operation.action();
        if (wake == Wake.INTERRUPTED) {
            action += " is interrupted";
        } else if (wake == Wake.TIMED_OUT && operation.role() != Role.SLEEP) {
            action += " times out";
        } else if (operation.isWaiting() && operation.resource() != null) {
            action = "returns from " + action;
        }
        if (operation.isImpatient() && wake == Wake.TIMED_OUT) {
            action += ", early";
        }
        add(new Line(actor, operation.place(), operation.resource(), action));
    }

    @Override
    public void noted(Actor actor, Resource resource, String action) {
        add(new Line(actor, isKeeping() ? Frames.here() : null, resource, action));
    }

    @Override
    public void returned(boolean result) {
        if (lines.size() > firstOfStep) {
            lines.get(lines.size() - 1).action += " returns " + result;
        }
    }

    @Override
    public void stored(Object object, Object name) {
        names.give(object, name);
    }

    @Override
    public void settled() {
        for (Line line : lines.subList(firstOfStep, lines.size())) {
            line.state = line.resource == null ? null : line.resource.status();
        }
        firstOfStep = lines.size();
    }

    @Override
    public Names names() {
        return names;
    }

    long omitted() {
        return omitted;
    }

    List<Step> steps() {
        settled();
        setScene();
        return lines.stream()
                .map(line -> new Step(
                        line.actor.name(),
                        line.place,
                        line.resource == null || !line.action.contains("{}")
                                ? line.action
                                : line.action.replace("{}", names.of(line.resource.owner())),
                        line.resource == null || !isNamed(line) ? null : names.of(line.resource.owner()),
                        Objects.requireNonNullElse(line.state, ""),
                        line.after))
                .toList();
    }

    /** Asking for a name gives one out, so the resource of a line that neither names it nor has a state gets none. */
    private static boolean isNamed(Line line) {
        return line.action.contains("{}")
                || !Objects.requireNonNullElse(line.state, "").isEmpty();
    }

    /** Who is blocked after a step is known only when the next one has been chosen. */
    private void setScene() {
        if (firstWithoutScene < lines.size()) {
            Scene scene = Scene.of(Execution.current());
            lines.subList(firstWithoutScene, lines.size()).forEach(line -> line.after = scene);
            firstWithoutScene = lines.size();
        }
    }

    @Override
    public boolean isKeeping() {
        return Execution.current().ledger().steps() >= firstKept;
    }

    private void add(Line line) {
        if (isKeeping() && lines.size() < 2 * MOST_STEPS) {
            lines.add(line);
        } else {
            omitted++;
        }
    }
}
