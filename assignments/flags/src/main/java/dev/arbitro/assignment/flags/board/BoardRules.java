package dev.arbitro.assignment.flags.board;

import dev.arbitro.spi.Kind;
import dev.arbitro.spi.Rule;

/** What a board is judged by. One that guards nothing never waits or deadlocks, so all else needs exclusion. */
public final class BoardRules {
    public static final Rule INDEPENDENCE = Rule.of("independence", 1);
    static final Rule EXCLUSION = Rule.of("exclusion", 40);
    static final Rule WAYS_IN = Rule.of("ways-in", 20).onlyWith(EXCLUSION);
    private static final Rule PROGRESS = Rule.of("progress", 25)
            .brokenBy(Kind.DEADLOCK, Kind.EXCEPTION, Kind.RACE, Kind.LIMIT, Kind.VIOLATION)
            .onlyWith(EXCLUSION);
    private static final Rule REAL_WAITING =
            Rule.of("real-waiting", 15).forbidding(Kind.BUSY_WAIT).onlyWith(EXCLUSION);

    private BoardRules() {}

    public static Rule[] usual() {
        return new Rule[] {EXCLUSION, WAYS_IN, PROGRESS, REAL_WAITING};
    }
}
