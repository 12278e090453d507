package dev.arbitro.host.worker;

import static java.util.Objects.requireNonNull;

import dev.arbitro.engine.Exploration;
import dev.arbitro.engine.search.Budget;
import dev.arbitro.engine.search.Hazard;
import dev.arbitro.engine.search.replay.Schedule;
import dev.arbitro.host.result.Cause;
import dev.arbitro.host.result.Finding;
import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Need;
import dev.arbitro.spi.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the size from which on a game shows an error, by halving one dimension after the other. */
final class SmallestGame {
    private static final Budget SAMPLES =
            new Budget(20, 10_000, Budget.Aim.SAMPLES, 0).sparing(Set.of(Hazard.STALE_READ, Hazard.SPURIOUS_WAKE_UP));

    /** An error that shows with no more of anything is an ordinary one, which small scenarios find too. */
    private static final int SMALL = 3;

    private final Scenario scenario;
    private final Function<Scenario, List<Trial.TestCase>> casesOf;
    private final Token token;

    /** Of the smallest game that has failed so far. */
    private Schedule failingSchedule;

    private SmallestGame(Scenario scenario, Function<Scenario, List<Trial.TestCase>> casesOf, Token token) {
        this.scenario = scenario;
        this.casesOf = casesOf;
        this.token = token;
        this.failingSchedule = token.schedule();
    }

    /**
     * A mistake in synchronising has nothing to do with the size, unlike a line that throws. A limit is left out because each
     * game that fails would have to run all the way to it.
     */
    static Finding addTo(Finding finding, Scenario scenario, Function<Scenario, List<Trial.TestCase>> casesOf) {
        Cause cause = finding.cause();
        if (finding.needs() != Need.LARGE_GAME
                || finding.kind() == Kind.LIMIT
                || (cause != null && !cause.id().equals("throws"))) {
            return finding;
        }
        return finding.withSizes(Optional.ofNullable(finding.replay())
                .flatMap(Token::parse)
                .flatMap(token -> new SmallestGame(scenario, casesOf, token).describe())
                .orElse(null));
    }

    private Optional<String> describe() {
        SortedMap<String, Integer> failing =
                new TreeMap<>(scenario.games().get(token.game()).size());
        SortedMap<String, Integer> small = new TreeMap<>(failing);
        small.replaceAll((dimension, value) -> Math.min(value, SMALL));
        if (!scenario.hasSize(failing) || fails(small) || !fails(failing)) {
            return Optional.empty();
        }
        List<String> passing = new ArrayList<>();
        for (String dimension : small.keySet()) {
            int least = leastFailing(dimension, failing);
            failing.put(dimension, least);
            if (least > 1) {
                passing.add(dimension + ": " + (least - 1));
            }
        }
        return passing.isEmpty()
                ? Optional.empty()
                : Optional.of("The smallest game found to fail has %s. It passed with %s."
                        .formatted(
                                failing.entrySet().stream()
                                        .map(each -> each.getKey() + ": " + each.getValue())
                                        .collect(Collectors.joining(", ")),
                                String.join(", and with ", passing)));
    }

    /** Tries 1 first, since most errors depend on one dimension alone. */
    private int leastFailing(String dimension, Map<String, Integer> failing) {
        Map<String, Integer> size = new TreeMap<>(failing);
        int fails = requireNonNull(failing.get(dimension));
        for (int passes = 0, next = 1; passes + 1 < fails; next = (passes + fails) / 2) {
            size.put(dimension, next);
            if (fails(size)) {
                fails = next;
            } else {
                passes = next;
            }
        }
        return fails;
    }

    private boolean fails(Map<String, Integer> size) {
        Optional<Schedule> found = casesOf.apply(scenario.resized(size)).stream()
                .flatMap(
                        game -> Exploration.findAgain(game.scheduled(), failingSchedule, SAMPLES, token.key()).stream())
                .findFirst();
        failingSchedule = found.orElse(failingSchedule);
        return found.isPresent();
    }
}
