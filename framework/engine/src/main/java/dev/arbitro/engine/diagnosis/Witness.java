package dev.arbitro.engine.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.model.mutex.Monitor;
import dev.arbitro.engine.model.mutex.Mutex;
import dev.arbitro.engine.problem.Frames;
import dev.arbitro.engine.problem.Names;
import dev.arbitro.engine.problem.Place;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Observer;
import dev.arbitro.engine.scheduler.Operation;
import dev.arbitro.engine.scheduler.Resource;
import dev.arbitro.engine.scheduler.ScheduledThread;
import dev.arbitro.engine.scheduler.Use;
import dev.arbitro.engine.scheduler.WakeReason;
import dev.arbitro.engine.trace.NameTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches one run, and collects its {@link Evidence}. */
final class Witness implements Observer {
    /** Each stays in memory, and a computation may make millions. */
    private static final int MOST_HOLDERS = 100_000;

    private final IntSupplier currentPick;
    private final NameTable names = new NameTable();
    private final SourceFiles files = new SourceFiles();
    private final Holdings holdings = new Holdings();
    private final List<Event> events = new ArrayList<>();
    private final Map<ScheduledThread, Event> pending = new LinkedHashMap<>();
    private final IdentityHashMap<Object, Map<String, Object>> fields = new IdentityHashMap<>();
    private final List<Evidence.Replacement> replacements = new ArrayList<>();
    private final IdentityHashMap<Object, Event> poolsMade = new IdentityHashMap<>();
    private @Nullable Event step;
    private boolean isStepOpen;
    private long levelBefore;
    private int accessesLeft = 2_000;

    Witness(IntSupplier currentPick) {
        this.currentPick = currentPick;
    }

    /** Call it when the run is over. */
    Evidence evidence() {
        endStep();
        List<Event> stuck = pending.values().stream()
                .filter(next -> !requireNonNull(next.operation).isHidden())
                .toList();
        stuck.forEach(Witness::noteInterrupt);
        return new Evidence(events, stuck, names, holdings, replacements, poolsMade, files, accessesLeft >= 0);
    }

    @Override
    public void announced(ScheduledThread thread) {
        Event next = eventOf(Event.Type.STEP, thread);
        next.operation = thread.next();
        next.announcedAt = events.size();
        next.idleIn = thread.idleIn();
        pending.put(thread, next);
    }

    @Override
    public void performed(ScheduledThread thread, WakeReason wake) {
        Event done = Objects.requireNonNullElseGet(pending.remove(thread), () -> eventOf(Event.Type.STEP, thread));
        Operation operation = thread.next();
        Resource resource = operation.resource();
        done.operation = operation;
        done.timedOut = wake == WakeReason.TIMED_OUT;
        done.early = done.timedOut && thread.pending().timesOutEarly();
        done.interrupted = wake == WakeReason.INTERRUPTED;
        noteInterrupt(done);
        levelBefore = resource == null ? 0 : resource.level();
        step = done;
        isStepOpen = true;
        add(done);
    }

    @Override
    public void stepEnded() {
        endStep();
        holdings.refresh();
    }

    private void endStep() {
        if (step != null && isStepOpen) {
            isStepOpen = false;
            Resource resource = step.resource();
            step.levelChange = resource == null ? 0 : resource.level() - levelBefore;
            holdings.stepped(step, levelBefore);
        }
    }

    @Override
    public void used(Resource variable, Use use, @Nullable Object key) {
        ScheduledThread me = Execution.current().me();
        Event access;
        if (step != null && step == last() && step.resource() == variable && step.data == null) {
            access = step;
        } else if (!heldNowBy(me).isEmpty() && accessesLeft-- > 0) {
            access = add(eventOf(Event.Type.ACCESS, me));
        } else {
            // Without a lock, any access that matters is known to race, and so is a step.
            return;
        }
        access.data = variable;
        access.use = use;
        access.key = key;
        access.value = use.writes() ? "" : variable.status();
    }

    @Override
    public void madePool(Object pool) {
        poolsMade.put(pool, eventOf(Event.Type.ACCESS, Execution.current().me()));
    }

    @Override
    public void waits(Object waitSet) {
        add(eventOf(Event.Type.WAIT, Execution.current().me())).waitSet = waitSet;
    }

    @Override
    public void wokeSpuriously() {
        requireNonNull(step).spurious = true;
    }

    @Override
    public void signalled(Object waitSet, List<ScheduledThread> woken, List<ScheduledThread> passedOver) {
        Event signal = add(eventOf(Event.Type.SIGNAL, Execution.current().me()));
        signal.waitSet = waitSet;
        signal.woken = woken;
        signal.passedOver = passedOver;
    }

    @Override
    public void atLoopHead() {
        ScheduledThread me = Execution.current().me();
        // A computation makes millions of passes without a step.
        if (events.isEmpty() || last().type != Event.Type.LOOP_HEAD || last().thread != me) {
            add(eventOf(Event.Type.LOOP_HEAD, me));
        }
    }

    @Override
    public void storedIn(Object holder, String field, Object value) {
        if (fields.size() == MOST_HOLDERS && !fields.containsKey(holder)) {
            return;
        }
        Object before = fields.computeIfAbsent(holder, first -> new HashMap<>()).put(field, value);
        boolean matters = before != null && before != value && Monitor.exists(before);
        if (matters) {
            Frames.all().stream()
                    .findFirst()
                    .ifPresent(place -> replacements.add(new Evidence.Replacement(before, value, field, place)));
        }
    }

    /** Only a stale read amends its step. */
    @Override
    public void amended(String action) {
        requireNonNull(step).stale = true;
    }

    @Override
    public void stored(Object object, Object name) {
        names.give(object, name);
    }

    @Override
    public void noted(ScheduledThread thread, Resource resource, String action) {}

    @Override
    public void returned(boolean result) {
        if (step != null) {
            step.refused = !result;
        }
    }

    @Override
    public void ignoredFailure() {
        add(eventOf(Event.Type.IGNORED_FAILURE, Execution.current().me()));
    }

    @Override
    public void keptWaiting() {
        add(eventOf(Event.Type.COMPLAINT, Execution.current().me()));
    }

    @Override
    public void depicted(Supplier<List<String>> picture) {}

    @Override
    public boolean isDiagnosing() {
        return true;
    }

    @Override
    public Names names() {
        return names;
    }

    @Override
    public boolean isStepTraced() {
        return false;
    }

    private Event last() {
        return events.get(events.size() - 1);
    }

    private static void noteInterrupt(Event step) {
        Operation operation = requireNonNull(step.operation);
        step.outlastsInterrupt = step.thread.isInterrupted()
                && operation.canBlock()
                && !operation.limit().interruptible();
    }

    private Set<Resource> heldNowBy(ScheduledThread thread) {
        if (step != null && step.resource() instanceof Mutex) {
            holdings.stepped(step, levelBefore);
        }
        holdings.refresh();
        return holdings.heldBy(thread);
    }

    private Event eventOf(Event.Type type, ScheduledThread thread) {
        List<Place> stack = Frames.all();
        files.meet(stack);
        return new Event(type, thread, stack, heldNowBy(thread));
    }

    private Event add(Event event) {
        event.index = events.size();
        event.pick = currentPick.getAsInt();
        events.add(event);
        return event;
    }
}
