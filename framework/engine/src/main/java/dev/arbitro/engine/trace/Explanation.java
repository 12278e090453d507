package dev.arbitro.engine.trace;

import dev.arbitro.engine.carrier.CarrierSelector;
import dev.arbitro.engine.problem.Problem;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.ScheduleFollower;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A problem, with the steps that lead to it.
 *
 * @param omittedSteps how many steps are left out
 * @param notes what the failure needs that is easily overlooked, such as a spurious wake-up
 * @param waits what each thread waits for, if the problem is that none can go on
 * @param output what the program printed: its start and its end
 * @param timedOutBySteps whether a test's own wait ran out while other threads were still at work
 */
public record Explanation(
        Problem problem,
        String message,
        List<String> notes,
        long omittedSteps,
        List<Step> steps,
        List<Wait> waits,
        String output,
        boolean timedOutBySteps) {

    /** Follows a schedule up to the problem with this key. Returns nothing if that never shows. */
    public static Optional<Explanation> of(Subject subject, Schedule schedule, String key) {
        return of(subject, schedule, key, CarrierSelector.search(() -> schedule.follow(subject, key)));
    }

    /** As above, given the result of following it without a trace, which tells which steps are the last. */
    public static Optional<Explanation> of(Subject subject, Schedule schedule, String key, RunResult untraced) {
        Problem problem = untraced.problem(key);
        if (problem == null) {
            return Optional.empty();
        }
        if (untraced.usage().isOutOfMemory()) {
            String message = problem.message().apply(new NameTable());
            return Optional.of(new Explanation(problem, message, List.of(), 0, List.of(), List.of(), "", false));
        }
        Optional<Subject> abridged = subject.abridgedTo(untraced).filter(any -> problem.kind() == Problem.Kind.LIMIT);
        if (abridged.isPresent()) {
            return of(abridged.get(), schedule, key).map(start -> start.leadingTo(problem));
        }
        return CarrierSelector.search(() -> trace(
                subject,
                schedule,
                key,
                new Tracer(untraced.usage().steps(), !untraced.blocked().isEmpty())));
    }

    private Explanation leadingTo(Problem limit) {
        List<String> all = new ArrayList<>(notes);
        all.add("The steps end early. The run goes on from there, but gets no further.");
        return new Explanation(
                limit,
                limit.message().apply(new NameTable()),
                all,
                omittedSteps,
                steps,
                waits,
                output,
                timedOutBySteps);
    }

    private static Optional<Explanation> trace(Subject subject, Schedule schedule, String key, Tracer tracer) {
        Console.startCapture();
        Execution run = subject.trace(schedule.setup(key), new ScheduleFollower(schedule), tracer);
        Problem problem = run.result().problem(key);
        String output = Console.stopCapture();
        if (problem == null) {
            return Optional.empty();
        }
        Optional<Tracer> fuller = tracer.withLandmarks();
        if (fuller.isPresent()) {
            return trace(subject, schedule, key, fuller.get());
        }
        Cast cast = new Cast(run.threads());
        List<Step> steps = tracer.steps(cast);
        String message = problem.message().apply(tracer.names());
        List<Wait> waits = Wait.of(run.result().blocked(), tracer.names(), cast);
        return Optional.of(new Explanation(
                problem,
                message,
                notesOn(schedule, problem),
                tracer.omitted(),
                steps,
                waits,
                output,
                run.result().hasTimedOutBySteps()));
    }

    private static List<String> notesOn(Schedule schedule, Problem problem) {
        List<String> notes = new ArrayList<>();
        if (schedule.needs(Choice.SPURIOUS_WAKE_UP)) {
            notes.add("This needs a spurious wake-up: wait, await and park may return although nobody woke the thread."
                    + " Call them in a while loop that checks the condition again.");
        }
        if (schedule.needs(Choice.STALE_READ)) {
            notes.add(
                    "This needs a stale read: nothing orders the write before the read, so Java may give the old value, even"
                            + " for ever. Hold the same lock at both, or make volatile the flag or reference that the reader looks at first.");
        }
        if (schedule.needs(Choice.SPLIT_CALL)) {
            notes.add(
                    "This needs a thread to act in the middle of addAll, putAll or clear. On a concurrent collection they are not atomic.");
        }
        if (schedule.needs(Choice.LOST_PERMIT)) {
            notes.add("This needs a lost permit: a wait for a lock, a semaphore or a queue parks too, and can use up an"
                    + " unpark that was meant for later. Check the condition again just before you park.");
        }
        if (schedule.needs(Choice.HIDDEN_INTERRUPT)) {
            notes.add("This needs a hidden interrupt: while a thread waits in java.util.concurrent, others may find it"
                    + " not interrupted.");
        }
        if (schedule.needs(Choice.GIVES_WAY)) {
            notes.add("This needs a reader to wait behind a writer, as it does in the JDK although other readers hold"
                    + " the lock.");
        }
        if (schedule.needs(Choice.SPURIOUS_FAILURE)) {
            notes.add(
                    "This needs a weak compare-and-set to fail for no reason, as it may. Retry it, or use compareAndSet.");
        }
        if (schedule.needs(Choice.LATE_READING)) {
            notes.add(
                    "This needs a thread to stand still for a long time, as any thread may. No deadline is late enough to"
                            + " be sure that another thread is done.");
        }
        if (problem.excused()) {
            notes.add(
                    "This needs a wait of a second or more for a thread or a task to time out, so it is only a warning."
                            + " Check what the wait returns, or wait without a timeout.");
        } else if (schedule.needs(Choice.EARLY_TIMEOUT) && !schedule.sequel().isBusyWait()) {
            notes.add("This needs a timeout or a sleep to end while another thread is slow. No time is long enough"
                    + " to be sure: check what a timed wait returns, and never sleep to synchronise.");
        }
        return notes;
    }
}
