package dev.arbitro.engine.search;

import dev.arbitro.engine.scheduler.Ledger;
import dev.arbitro.engine.scheduler.Selection;
import java.util.ArrayList;
import java.util.List;

/** Leaves out ever shorter stretches of a run's input for as long as the run still shows its problem. */
final class InputShrinker {
    /** What one shrinking may spend, in the steps that budgets count. */
    private static final long BUDGET = 2_000_000;

    private final Subject subject;
    private final String key;
    private long spent;

    private InputShrinker(Subject subject, String key) {
        this.subject = subject;
        this.key = key;
    }

    static Schedule shrink(Subject subject, Search.Witness witness) {
        return witness.inputSize() == 0
                ? witness.schedule()
                : new InputShrinker(subject, witness.problem().key()).shrink(witness.schedule(), witness.inputSize());
    }

    private Schedule shrink(Schedule found, int items) {
        List<Integer> kept = Selection.ALL.indicesAmong(items);
        for (int before = items + 1; kept.size() < before && spent < BUDGET; ) {
            before = kept.size();
            for (int size = Integer.highestOneBit(kept.size()); size > 0; size /= 2) {
                kept = withoutStretches(found, kept, size);
            }
        }
        return kept.size() == items ? found : found.withSelection(new Selection(kept));
    }

    /** Goes from the end, because what follows the failure is the surest to be needless. */
    private List<Integer> withoutStretches(Schedule found, List<Integer> start, int size) {
        List<Integer> kept = start;
        for (int to = kept.size(); to > 0 && spent < BUDGET; to -= size) {
            List<Integer> fewer = new ArrayList<>(kept);
            fewer.subList(Math.max(0, to - size), to).clear();
            if (shows(found.withSelection(new Selection(fewer)))) {
                kept = fewer;
            }
        }
        return kept;
    }

    private boolean shows(Schedule schedule) {
        Ledger ledger = subject.run(schedule.setup(subject, key, null), new Script(schedule))
                .ledger();
        spent += ledger.cost();
        return ledger.problem(key) != null;
    }
}
