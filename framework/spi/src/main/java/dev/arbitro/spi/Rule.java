package dev.arbitro.spi;

import java.util.List;
import java.util.Set;

/** Something that a submission earns points for. A referee's violation breaks it, and so may kinds of finding. */
public final class Rule {
    private final String id;
    private final int weight;
    private final Set<Kind> errors;
    private final Set<Kind> warnings;
    private final List<Rule> prerequisites;

    private Rule(String id, int weight, Set<Kind> errors, Set<Kind> warnings, List<Rule> prerequisites) {
        this.id = id;
        this.weight = weight;
        this.errors = errors;
        this.warnings = warnings;
        this.prerequisites = prerequisites;
    }

    /** In each scenario, the rules share the points in proportion to their weights. */
    public static Rule of(String id, int weight) {
        if (weight <= 0) {
            throw new IllegalArgumentException("rule " + id + " needs a positive weight, not " + weight);
        }
        return new Rule(id, weight, Set.of(), Set.of(), List.of());
    }

    /** Errors of these kinds break the rule. An error that breaks no rule costs all of the scenario's points. */
    public Rule brokenBy(Kind... kinds) {
        return new Rule(id, weight, Set.of(kinds), warnings, prerequisites);
    }

    /** Findings of these kinds break the rule even where they would be warnings, as a spin or a data race is. */
    public Rule forbidding(Kind... kinds) {
        return new Rule(id, weight, errors, Set.of(kinds), prerequisites);
    }

    /** The rule earns nothing in a scenario in which one of these earns nothing. */
    public Rule onlyWith(Rule... rules) {
        return new Rule(id, weight, errors, warnings, List.of(rules));
    }

    public String id() {
        return id;
    }

    public int weight() {
        return weight;
    }

    public boolean isBrokenBy(Kind kind) {
        return errors.contains(kind) || forbids(kind);
    }

    public boolean forbids(Kind kind) {
        return warnings.contains(kind);
    }

    public List<Rule> prerequisites() {
        return prerequisites;
    }
}
