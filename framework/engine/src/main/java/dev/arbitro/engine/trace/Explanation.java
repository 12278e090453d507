package dev.arbitro.engine.trace;

import dev.arbitro.engine.scheduler.Choice;
import dev.arbitro.engine.scheduler.Conductor;
import dev.arbitro.engine.scheduler.Execution;
import dev.arbitro.engine.scheduler.Ledger;
import dev.arbitro.engine.scheduler.Problem;
import dev.arbitro.engine.scheduler.Setup;
import dev.arbitro.engine.search.Schedule;
import dev.arbitro.engine.search.Script;
import dev.arbitro.engine.search.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A problem, told.
 *
 * @param omittedSteps how many steps came before the ones kept
 * @param notes what the failure needs that is easily overlooked, such as a spurious wake-up
 * @param waits what each thread waits for, if the problem is that none can go on
 * @param output what the program printed: its start and its end
 */
public record Explanation(
        Problem problem,
        String message,
        List<String> notes,
        long omittedSteps,
        List<Step> steps,
        List<Wait> waits,
        String output) {

    /**
     * Follows a schedule up to the problem with this key. Returns nothing if that never shows.
     *
     * @param rehearsal of an untraced run of the same, if there has been one: it tells which steps are the last
     */
    public static Optional<Explanation> of(Subject subject, Schedule schedule, String key, @Nullable Ledger rehearsal) {
        return Conductor.conduct(() -> {
            Ledger untraced = rehearsal != null
                    ? rehearsal
                    : subject.run(schedule.setup(subject, key, null), new Script(schedule))
                            .ledger();
            if (untraced.isOutOfMemory()) {
                return Optional.ofNullable(untraced.problem(key))
                        .map(problem -> new Explanation(
                                problem,
                                problem.message().apply(new NameTable()),
                                List.of(),
                                0,
                                List.of(),
                                List.of(),
                                ""));
            }
            Tracer tracer = new Tracer(untraced.steps(), untraced.isStuck());
            Setup traced = schedule.setup(subject, key, tracer);
            Console.startCapture();
            Execution run = subject.run(traced, new Script(schedule));
            Problem problem = run.ledger().problem(key);
            String output = Console.stopCapture();
            if (problem == null) {
                return Optional.empty();
            }
            List<Step> steps = tracer.steps();
            String message = problem.message().apply(tracer.names());
            List<Wait> waits = run.ledger().isStuck() ? Wait.of(run, tracer.names()) : List.of();
            return Optional.of(
                    new Explanation(problem, message, notesOn(schedule), tracer.omitted(), steps, waits, output));
        });
    }

    private static List<String> notesOn(Schedule schedule) {
        List<String> notes = new ArrayList<>();
        if (schedule.needs(Choice.SPURIOUS_WAKE_UP)) {
            notes.add("This needs a spurious wake-up: wait, await and park may return although nobody woke the thread."
                    + " Call them in a while loop that checks the condition again.");
        }
        if (schedule.needs(Choice.EARLY_TIMEOUT)) {
            notes.add("This needs a timeout or a sleep to end while another thread is slow. No time is long enough"
                    + " to be sure: check what a timed wait returns, and never sleep to synchronise.");
        }
        return notes;
    }
}
