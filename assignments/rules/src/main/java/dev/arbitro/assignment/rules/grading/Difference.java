package dev.arbitro.assignment.rules.grading;

import dev.arbitro.api.rules.GameRules;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says where a parser's game first differs from the right one. */
final class Difference {
    private Difference() {}

    static Optional<String> between(GameRules expected, GameRules actual) {
        return Stream.of(
                        inMaps("cellTypes", expected.cellTypes(), actual.cellTypes()),
                        of("attackers", expected.attackers(), actual.attackers()),
                        of("objectives", expected.objectives(), actual.objectives()),
                        of("defenders", expected.defenders(), actual.defenders()),
                        inMaps("entities", expected.entities(), actual.entities()),
                        inMaps("board", expected.board(), actual.board()),
                        of("maxSteps", expected.maxSteps(), actual.maxSteps()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    static Optional<String> of(String what, @Nullable Object expected, @Nullable Object actual) {
        return Objects.equals(expected, actual)
                ? Optional.empty()
                : Optional.of("%s is wrong.\nexpected: %s\nreturned: %s".formatted(what, show(expected), show(actual)));
    }

    private static <K extends Comparable<K>> Optional<String> inMaps(
            String what, Map<K, ?> expected, Map<K, ?> actual) {
        return Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                .flatMap(key -> of(what + " at " + key, expected.get(key), actual.get(key)).stream())
                .findFirst();
    }

    private static String show(@Nullable Object value) {
        return value == null ? "no such entry" : value.toString().replace("\n", "\\n");
    }
}
