package dev.arbitro.engine.search.shrink;

import dev.arbitro.engine.carrier.CarrierSelector;
import dev.arbitro.engine.run.RunResult;
import dev.arbitro.engine.run.Setup;
import dev.arbitro.engine.scheduler.Subject;
import dev.arbitro.engine.search.Counterexample;
import dev.arbitro.engine.search.replay.Recorder;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.engine.search.replay.Schedule.Decision;
import dev.arbitro.engine.search.replay.Schedule.Turn;
import dev.arbitro.engine.search.replay.ScheduleFollower;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Edits a failing schedule towards the fewest unusual choices, preemptions and steps that still show the same problem. */
public final class Shrinker {
    /** What one shrinking may spend, in the steps that budgets count. */
    private static final long BUDGET = 150_000;

    /** A schedule, and the result of a run that followed it. */
    public record Shrunk(Schedule schedule, RunResult result) {}

    private record Attempt(Schedule schedule, int preemptions, RunResult result) {
        static final Comparator<Attempt> SIMPLER = Comparator.<Attempt>comparingInt(
                        attempt -> attempt.schedule.decisions().size())
                .thenComparingInt(Attempt::preemptions)
                .thenComparingLong(attempt -> attempt.result.usage().steps())
                .thenComparingInt(attempt -> attempt.schedule.turns().size());
    }

    private final Subject subject;
    private final String key;
    private long spent;

    private Shrinker(Subject subject, String key) {
        this.subject = subject;
        this.key = key;
    }

    /** Returns nothing if the schedule does not show the problem again. */
    public static Optional<Shrunk> shrink(Subject subject, Counterexample found) {
        return CarrierSelector.search(() -> {
            if (found.schedule().sequel().isBusyWait()) {
                // What other runs have shown holds for the end of this schedule alone.
                return Optional.of(new Shrunk(
                        found.schedule(),
                        found.schedule().follow(subject, found.problem().key())));
            }
            if (subject.abridgedTo(found.result()).isPresent()
                    && found.result().inputSize() == 0
                    && found.schedule().decisions().isEmpty()) {
                // Any attempt would have to count all the way to the limit again.
                return Optional.of(new Shrunk(found.schedule(), found.result()));
            }
            Shrinker shrinker = new Shrinker(subject, found.problem().key());
            return shrinker.shrink(InputShrinker.shrink(subject, found));
        });
    }

    private Optional<Shrunk> shrink(Schedule found) {
        Schedule plain = found.plain();
        Attempt ofPlain = attempt(plain);
        if (spent > BUDGET || (found.sequel() == Schedule.Sequel.RANDOM_WALK && ofPlain == null)) {
            // A random walk, or a run that hits a limit, is too long to be tried again and again.
            return Optional.of(
                    ofPlain != null
                            ? new Shrunk(plain, ofPlain.result)
                            : new Shrunk(found, found.follow(subject, key)));
        }
        return Optional.ofNullable(ofPlain != null ? simpler(ofPlain, found) : attempt(found))
                .map(this::shrink);
    }

    private Shrunk shrink(Attempt first) {
        Attempt best = simpler(first, first.schedule.withTurns(List.of()));
        Attempt before;
        do {
            before = best;
            best = editTurns(dropDecisions(best));
        } while (!best.equals(before) && spent < BUDGET);
        return withoutDefaultEnding(best);
    }

    private Attempt dropDecisions(Attempt start) {
        Attempt best = start;
        for (Decision decision : start.schedule.decisions()) {
            if (spent < BUDGET) {
                List<Decision> others = new ArrayList<>(best.schedule.decisions());
                others.remove(decision);
                best = simpler(best, best.schedule.withDecisions(others));
            }
        }
        return best;
    }

    /** Cuts ever shorter stretches of turns out, then tries to join each turn with its thread's next one. */
    private Attempt editTurns(Attempt start) {
        Attempt best = start;
        for (int size = Integer.highestOneBit(start.schedule.turns().size()); size > 0; size /= 2) {
            for (int from = best.schedule.turns().size() - size; from >= 0 && spent < BUDGET; from -= size) {
                List<Turn> turns = new ArrayList<>(best.schedule.turns());
                if (from + size <= turns.size()) {
                    turns.subList(from, from + size).clear();
                    best = simpler(best, best.schedule.withTurns(turns));
                }
            }
        }
        for (int index = 0; index < best.schedule.turns().size() && spent < BUDGET; index++) {
            Attempt before = best;
            best = simpler(best, joined(before.schedule, index, true));
            if (best.equals(before)) {
                best = simpler(best, joined(before.schedule, index, false));
            }
            index -= best.equals(before) ? 0 : 1;
        }
        return best;
    }

    /** Lets the turn go on until its thread blocks, or else puts it off until the thread's next turn. */
    private static Schedule joined(Schedule schedule, int index, boolean earlier) {
        List<Turn> turns = new ArrayList<>(schedule.turns());
        Turn turn = turns.get(index);
        for (int later = index + 1; later < turns.size(); later++) {
            if (turns.get(later).thread() == turn.thread()) {
                turns.set(
                        earlier ? index : later,
                        new Turn(turn.thread(), turn.steps() + turns.get(later).steps()));
                turns.remove(earlier ? later : index);
                return schedule.withTurns(turns);
            }
        }
        turns.set(index, new Turn(turn.thread(), earlier ? Integer.MAX_VALUE : 0));
        return schedule.withTurns(turns);
    }

    /** Leaves out the turns at the end that would be taken anyway, which keeps replay tokens short. */
    private Shrunk withoutDefaultEnding(Attempt best) {
        List<Turn> turns = best.schedule.turns();
        int enough = turns.size();
        RunResult result = best.result;
        for (int tooFew = -1, length = 0; tooFew + 1 < enough; length = (tooFew + enough) / 2) {
            Attempt attempt = attempt(best.schedule.withTurns(turns.subList(0, length)));
            if (attempt != null && Attempt.SIMPLER.compare(attempt, best) <= 0) {
                enough = length;
                result = attempt.result;
            } else if (spent > 4 * BUDGET) {
                break;
            } else {
                tooFew = length;
            }
        }
        return new Shrunk(best.schedule.withTurns(List.copyOf(turns.subList(0, enough))), result);
    }

    private Attempt simpler(Attempt best, Schedule candidate) {
        Attempt attempt = attempt(candidate);
        return attempt != null && Attempt.SIMPLER.compare(attempt, best) < 0 ? attempt : best;
    }

    /** What following the schedule really did, or null if the problem did not show. */
    private @Nullable Attempt attempt(Schedule schedule) {
        Setup setup = schedule.setup(key);
        Recorder recorder = new Recorder(new ScheduleFollower(schedule));
        RunResult result = subject.run(setup, recorder).result();
        spent += result.usage().cost();
        return result.problem(key) == null
                ? null
                : new Attempt(recorder.schedule(setup), recorder.preemptions(), result);
    }
}
