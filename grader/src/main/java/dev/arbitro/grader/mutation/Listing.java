package dev.arbitro.grader.mutation;

import dev.arbitro.host.report.Plain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Prints each example's survivors as soon as they are known, and at the end what the author has to do. */
public final class Listing {
    private final Reasons reasons;
    private final Consumer<String> out;
    private final Map<Mutant.Key, Fate> fates = new LinkedHashMap<>();
    private final Set<String> unmutated = new HashSet<>();
    private final Predicate<String> isChosen;
    private int examples;
    private int repeated;

    /** Takes a test for the examples whose rows in the table are to be checked. */
    public Listing(Reasons reasons, Predicate<String> isChosen, Consumer<String> out) {
        this.reasons = reasons;
        this.isChosen = isChosen;
        this.out = out;
    }

    /** Takes what the example got instead. */
    public void addNotRight(String example, String verdict) {
        unmutated.add(example);
        out.accept(
                Plain.line("MISS      " + example + " is not mutated, because it lacks full marks itself: " + verdict));
    }

    /** Takes the mutants of one example and their fates, in the same order. */
    public void add(List<Mutant> mutants, List<Fate> theirFates, int repeatedInIt) {
        examples++;
        repeated += repeatedInIt;
        for (int index = 0; index < mutants.size(); index++) {
            Mutant.Key key = mutants.get(index).key();
            Fate fate = theirFates.get(index);
            fates.put(key, fate);
            String what =
                    key.example() + " " + key.file() + ":" + mutants.get(index).line() + "  " + key.change();
            Reasons.Row row = reasons.rows().get(key);
            if (fate instanceof Fate.Fault fault) {
                out.accept("FAULT     " + Plain.line(what + ": " + fault.message()));
            } else if (fate instanceof Fate.Survived) {
                out.accept(row == null ? "SURVIVES  " + what : "harmless  " + what + "  (" + row.reason() + ")");
            }
        }
    }

    public void finish() {
        staleRows().forEach(out);
        List<Mutant.Key> unexplained = unexplained();
        if (!unexplained.isEmpty()) {
            out.accept("");
            out.accept("Add a scenario that catches each survivor. If one is harmless, put its row in " + Reasons.FILE
                    + " with the reason:");
            out.accept(Reasons.HEADER);
            unexplained.forEach(key -> out.accept(Reasons.rowFor(key)));
        }
        long dropped = count(Fate.Dropped.class);
        long faults = count(Fate.Fault.class);
        out.accept("");
        out.accept("Not counted: " + dropped + " that do not compile, and " + repeated
                + " in code that an earlier example has too.");
        out.accept(several(fates.size() - dropped, "mutant") + " of " + several(examples, "example") + ": "
                + count(Fate.Caught.class) + " caught, " + (count(Fate.Survived.class) - unexplained.size())
                + " harmless, " + unexplained.size() + " surviving with no reason"
                + (faults > 0 ? ", " + faults + " on which the grader failed." : "."));
    }

    public boolean hasFault() {
        return count(Fate.Fault.class) > 0;
    }

    /** Whether the author has something to mend. */
    public boolean hasFinding() {
        return !unmutated.isEmpty() || !unexplained().isEmpty() || !staleRows().isEmpty();
    }

    private List<Mutant.Key> unexplained() {
        return fates.keySet().stream()
                .filter(key -> fates.get(key) instanceof Fate.Survived
                        && !reasons.rows().containsKey(key))
                .toList();
    }

    private List<String> staleRows() {
        List<String> stale = new ArrayList<>();
        reasons.rows().forEach((key, row) -> {
            Fate fate = fates.get(key);
            boolean mayHold = fate instanceof Fate.Survived || fate instanceof Fate.Fault;
            if (!mayHold && isChosen.test(key.example()) && !unmutated.contains(key.example())) {
                stale.add("STALE     " + Reasons.FILE + ", line " + row.line() + ": "
                        + (fate instanceof Fate.Caught ? "this mutant is caught: " : "there is no such mutant: ")
                        + String.join(" ", key.example(), key.file(), key.method(), key.change()));
            }
        });
        return stale;
    }

    private long count(Class<? extends Fate> kind) {
        return fates.values().stream().filter(kind::isInstance).count();
    }

    private static String several(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
