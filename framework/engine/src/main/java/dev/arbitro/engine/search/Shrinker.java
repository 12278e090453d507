package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Conductor;
import dev.arbitro.engine.scheduler.Ledger;
import dev.arbitro.engine.scheduler.Setup;
import dev.arbitro.engine.search.Schedule.Decision;
import dev.arbitro.engine.search.Schedule.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Edits a failing schedule towards the fewest oddities, preemptions and steps that still show the same problem. */
public final class Shrinker {
    /** What one shrinking may spend, in the steps that budgets count. */
    private static final long BUDGET = 150_000;

    /** A schedule, and the ledger of a run that followed it, if there was one. */
    public record Shrunk(Schedule schedule, @Nullable Ledger rehearsal) {}

    private record Trial(Schedule schedule, int preemptions, Ledger ledger) {
        static final Comparator<Trial> SIMPLER = Comparator.<Trial>comparingInt(
                        trial -> trial.schedule.decisions().size())
                .thenComparingInt(Trial::preemptions)
                .thenComparingLong(trial -> trial.ledger.steps())
                .thenComparingInt(trial -> trial.schedule.turns().size());
    }

    private final Subject subject;
    private final String key;
    private long spent;

    private Shrinker(Subject subject, String key) {
        this.subject = subject;
        this.key = key;
    }

    /** Returns nothing if the schedule does not show the problem again. */
    public static Optional<Shrunk> shrink(Subject subject, Search.Witness witness) {
        return Conductor.conduct(() -> {
            Shrinker shrinker = new Shrinker(subject, witness.problem().key());
            return shrinker.shrink(InputShrinker.shrink(subject, witness));
        });
    }

    private Optional<Shrunk> shrink(Schedule found) {
        Schedule plain = found.plain();
        Trial ofPlain = attempt(plain);
        if (spent > BUDGET || (found.drift() && ofPlain == null)) {
            // A run that drifts or hits a limit is too long to be tried again and again.
            return Optional.of(ofPlain != null ? new Shrunk(plain, ofPlain.ledger) : new Shrunk(found, null));
        }
        return Optional.ofNullable(ofPlain != null ? simpler(ofPlain, found) : attempt(found))
                .map(trial -> new Shrunk(shrink(trial), null));
    }

    private Schedule shrink(Trial first) {
        Trial best = simpler(first, first.schedule.withTurns(List.of()));
        Trial before;
        do {
            before = best;
            best = editTurns(dropDecisions(best));
        } while (!best.equals(before) && spent < BUDGET);
        return withShortestScript(best);
    }

    private Trial dropDecisions(Trial start) {
        Trial best = start;
        for (Decision decision : start.schedule.decisions()) {
            if (spent < BUDGET) {
                List<Decision> others = new ArrayList<>(best.schedule.decisions());
                others.remove(decision);
                best = simpler(best, best.schedule.withDecisions(others));
            }
        }
        return best;
    }

    /** Cuts ever smaller runs of turns out, then tries to join each turn with its thread's next one. */
    private Trial editTurns(Trial start) {
        Trial best = start;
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
            Trial before = best;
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
    private Schedule withShortestScript(Trial best) {
        List<Turn> turns = best.schedule.turns();
        int enough = turns.size();
        for (int tooFew = -1, length = 0; tooFew + 1 < enough; length = (tooFew + enough) / 2) {
            Trial trial = attempt(best.schedule.withTurns(turns.subList(0, length)));
            if (trial != null && Trial.SIMPLER.compare(trial, best) <= 0) {
                enough = length;
            } else if (spent > 4 * BUDGET) {
                break;
            } else {
                tooFew = length;
            }
        }
        return best.schedule.withTurns(List.copyOf(turns.subList(0, enough)));
    }

    private Trial simpler(Trial best, Schedule candidate) {
        Trial trial = attempt(candidate);
        return trial != null && Trial.SIMPLER.compare(trial, best) < 0 ? trial : best;
    }

    /** What following the schedule really did, or null if the problem did not show. */
    private @Nullable Trial attempt(Schedule schedule) {
        Setup setup = schedule.setup(subject, key, null);
        Recorder recorder = new Recorder(new Script(schedule));
        Ledger ledger = subject.run(setup, recorder).ledger();
        spent += ledger.cost();
        return ledger.problem(key) == null ? null : new Trial(recorder.schedule(setup), recorder.preemptions(), ledger);
    }
}
