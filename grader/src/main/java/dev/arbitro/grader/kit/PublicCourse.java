package dev.arbitro.grader.kit;

import dev.arbitro.grader.input.BadInput;
import dev.arbitro.grader.policy.BandPlan;
import dev.arbitro.grader.policy.PlannedScenario;
import dev.arbitro.grader.policy.Policy;
import dev.arbitro.spi.Assignment;
import dev.arbitro.spi.Scenario;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** What students may know of a course: all that decides the scores of its public scenarios. */
record PublicCourse(Assignment assignment, Policy policy) {
    PublicCourse {
        if (policy.scenarios().stream()
                .allMatch(each -> each.hidden() || each.bonus() || each.points().signum() == 0)) {
            throw new BadInput("A starter needs a scenario that is not hidden and whose points count.");
        }
    }

    /** The scenarios of the assignment that are hidden, or that the course leaves out. */
    List<String> withheld() {
        List<String> shown = shown().map(PlannedScenario::id).toList();
        return assignment.scenarios().stream()
                .map(Scenario::id)
                .filter(id -> !shown.contains(id))
                .toList();
    }

    /** It lists only the public scenarios, so it gives away no hidden one. */
    String asCourseFile() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("assignment", assignment.id());
        settings.put("title", policy.title());
        settings.put("seed", policy.seed());
        settings.put("effort", policy.effort().toString());
        settings.put("java", policy.java());
        settings.put("memory", policy.staleReads() ? "java" : "sequential");
        settings.put("only", shown().map(PlannedScenario::id).toList());
        settings.put(
                "bonus",
                shown().filter(PlannedScenario::bonus).map(PlannedScenario::id).toList());
        settings.put("points", byId(shown(), each -> untagged(each.points())));
        settings.put(
                "sizes",
                byId(
                        shown().filter(each -> !each.scenario().size().isEmpty()),
                        each -> new TreeMap<>(each.scenario().size())));
        Map<String, Number> weights = new TreeMap<>();
        policy.ruleWeights().forEach((rule, weight) -> weights.put(rule, untagged(weight)));
        settings.put("rules", weights);
        if (!policy.bands().byFault().equals(assignment.rubric().bands())) {
            settings.putAll(BandPlan.settingsFor(policy.bands()));
        }
        settings.put(
                "all-or-nothing",
                shown().filter(PlannedScenario::allOrNothing)
                        .map(PlannedScenario::id)
                        .toList());
        settings.put("forbid", policy.forbidden().stream().map(String::valueOf).toList());
        settings.put("primitives", List.copyOf(new TreeSet<>(policy.primitives())));
        settings.values().removeAll(List.of(List.of(), Map.of()));
        DumperOptions style = new DumperOptions();
        style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        return new Yaml(style).dump(settings);
    }

    String asMarkdown() {
        String rows = shown().map(each -> "| `%s` | %s%s | %s |\n"
                        .formatted(
                                each.id(),
                                each.bonus() ? "+" : "",
                                each.points().toPlainString(),
                                each.scenario().description().replace("|", "\\|")))
                .collect(Collectors.joining());
        String primitives = policy.primitives().isEmpty()
                ? ""
                : "\nThe course allows only these primitives: " + String.join(", ", policy.primitives()) + ".\n";
        String more = policy.scenarios().stream().anyMatch(PlannedScenario::hidden)
                ? "\nThe course also grades hidden scenarios, by the same rules.\n"
                : "";
        return "| Scenario | Points | Games |\n|---|--:|---|\n" + rows + primitives + more;
    }

    private Stream<PlannedScenario> shown() {
        return policy.scenarios().stream().filter(each -> !each.hidden());
    }

    /** YAML would mark a decimal that has no fraction as {@code !!float}. */
    private static Number untagged(BigDecimal number) {
        return number.scale() > 0 ? number : number.toBigInteger();
    }

    private static Map<String, Object> byId(
            Stream<PlannedScenario> scenarios, Function<PlannedScenario, Object> value) {
        Map<String, Object> values = new LinkedHashMap<>();
        scenarios.forEach(each -> values.put(each.id(), value.apply(each)));
        return values;
    }
}
