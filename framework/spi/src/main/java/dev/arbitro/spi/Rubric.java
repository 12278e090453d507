package dev.arbitro.spi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns findings into points: what each scenario is worth, and the rules that share its points. */
public final class Rubric {
    private final List<Rule> rules;
    private final Map<String, Integer> points;

    private Rubric(List<Rule> rules, Map<String, Integer> points) {
        this.rules = rules;
        this.points = points;
    }

    /** With no rules, a scenario earns all of its points or none. */
    public static Rubric of(Rule... rules) {
        return new Rubric(List.of(rules), Map.of());
    }

    public Rubric worth(String scenario, int scenarioPoints) {
        if (scenarioPoints < 0) {
            throw new IllegalArgumentException("scenario " + scenario + " cannot be worth " + scenarioPoints);
        }
        Map<String, Integer> more = new HashMap<>(points);
        more.put(scenario, scenarioPoints);
        return new Rubric(rules, more);
    }

    public List<Rule> rules() {
        return rules;
    }

    /** Zero for a scenario that the rubric does not name. */
    public int pointsOf(String scenario) {
        return points.getOrDefault(scenario, 0);
    }
}
