package dev.arbitro.grader.report;

import dev.arbitro.host.report.Plain;
import dev.arbitro.host.report.SourceLine;
import dev.arbitro.host.result.Cause;
import dev.arbitro.host.result.Finding;
import dev.arbitro.host.result.ScenarioResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a report tells once, however many scenarios show it.
 *
 * @param scenario the first that shows it
 * @param findings all that it explains, starting with the one in that scenario
 */
public record Mistake(String scenario, List<Finding> findings) {
    private record Sighting(String scenario, Finding finding) {}

    /**
     * Findings with one cause are one mistake. A finding with no cause joins the first that has its symptom. Errors come
     * before warnings, and those with a cause before those without.
     */
    public static List<Mistake> allIn(List<ScenarioResult> scenarios) {
        List<Sighting> sightings = scenarios.stream()
                .flatMap(scenario -> scenario.findings().stream().map(found -> new Sighting(scenario.id(), found)))
                .sorted(Comparator.comparing((Sighting each) -> each.finding().severity())
                        .thenComparing(each -> each.finding().cause() == null))
                .toList();
        List<Mistake> mistakes = new ArrayList<>();
        for (Sighting sighting : sightings) {
            Finding finding = sighting.finding();
            mistakes.stream()
                    .filter(mistake -> mistake.explains(finding))
                    .findFirst()
                    .ifPresentOrElse(
                            mistake -> mistake.findings().add(finding),
                            () -> mistakes.add(new Mistake(sighting.scenario(), new ArrayList<>(List.of(finding)))));
        }
        return mistakes;
    }

    public Finding finding() {
        return findings.get(0);
    }

    /** Is the same for all students who have made this kind of mistake. */
    public String title() {
        Cause cause = finding().cause();
        return cause == null ? Symptom.of(finding()).title() : titleOf(cause.id());
    }

    private boolean explains(Finding other) {
        Cause cause = other.cause();
        if (cause == null) {
            return findings.stream().map(Symptom::of).anyMatch(Symptom.of(other)::equals);
        }
        return Stream.ofNullable(finding().cause())
                .anyMatch(
                        own -> own.id().equals(cause.id()) && SourceLine.of(own).equals(SourceLine.of(cause)));
    }

    private static String titleOf(String cause) {
        return switch (cause) {
            case "lost-update" -> "A lost update";
            case "check-then-act" -> "A check and its action are not atomic";
            case "early-signal" -> "Another thread is let go too early";
            case "missing-lock" -> "A variable is changed without its lock";
            case "wait-without-condition" -> "A wait has no condition";
            case "missing-signal" -> "A waiter is not woken";
            case "stolen-permit" -> "A thread takes another's permit";
            case "release-without-acquire" -> "A permit is released that was not acquired";
            case "ignored-interrupt" -> "An interrupt is ignored";
            case "wait-under-if" -> "A wait is not in a loop";
            case "check-outside-monitor" -> "A condition is checked outside the lock";
            case "wrong-waiter" -> "The wrong waiter is woken, or too few";
            case "lock-order" -> "Locks are taken in different orders";
            case "wait-holding-lock" -> "A thread waits while it holds a lock";
            case "lock-not-shared" -> "The threads do not share one lock";
            case "read-lock" -> "A read lock is used as a mutex";
            case "lock-not-released" -> "A lock is not released";
            case "ignored-timeout" -> "A timeout or a refusal is ignored";
            case "sleep-for-signal" -> "A sleep in place of a signal";
            case "polling" -> "Polling in place of waiting";
            case "missing-volatile" -> "A write may not be seen";
            case "left-running" -> "A thread or an executor is left running";
            case "unguarded-collection" -> "A collection is shared without a lock";
            case "throws" -> "A line throws an exception";
            default -> Plain.line(cause);
        };
    }
}
